// RUN: mlir-assay reduce %s --pass-pipeline=cse,sccp,inline \
// RUN:   --reductions=drop-pass --test 'grep -q sccp' | FileCheck %s --check-prefix=PASS
// PASS: "builtin.module(sccp)"

// RUN: mlir-assay reduce %s --pass-pipeline='canonicalize{top-down=false max-iterations=2}' \
// RUN:   --reductions=drop-option --test 'grep -q max-it' | FileCheck %s --check-prefix=OPTION
// OPTION: "builtin.module(canonicalize{max-iterations=2})"

// RUN: mlir-assay reduce %s --route=5 --reductions=reset-setting --test true \
// RUN:   --pass-pipeline= | FileCheck %s --check-prefix=SETTING
// SETTING: mlir_assay
// SETTING-NOT: route

func.func @main() {
  return
}
