// A miscompile is cut down to its pass and its pattern, and keeps its signature
// when unrelated code is added.
// RUN: rm -rf %t && mkdir %t && python3 %S/Inputs/pad.py %s 100 > %t/padded.mlir
// RUN: mlir-assay reduce %t/padded.mlir -o %t/out.mlir --finding-dir %t/bug \
// RUN:   --pass-pipeline='cse,func.func(affine-loop-tile),canonicalize{top-down=false}' \
// RUN:   2>&1 | FileCheck %s --check-prefix=LOG
// LOG: and from 3 to 1 passes
// LOG: pattern: IndexCastOfIndexCast
// LOG: signature: miscompile/canonicalize/IndexCastOfIndexCast

// RUN: FileCheck %s < %t/out.mlir --implicit-check-not=affine
// CHECK: %cast = arith.index_cast %n : index to i16
// CHECK: pipeline: "builtin.module(canonicalize)"

// The result needs no flag, and another pass that applies the pattern gives the
// same signature.
// RUN: exits 1 mlir-assay check %t/out.mlir | FileCheck %s --check-prefix=SIGNED
// RUN: exits 1 mlir-assay check %s --pass-pipeline=inline \
// RUN:   | FileCheck %s --check-prefix=SIGNED
// SIGNED: miscompile/canonicalize/IndexCastOfIndexCast

// RUN: FileCheck %s --check-prefix=REPORT < %t/bug/report.md
// REPORT: # [mlir][arith] `IndexCastOfIndexCast` in `canonicalize` changes the result of a program
// REPORT: Version: `MLIR 22
// REPORT: Likely in: `IndexCastOfIndexCast::matchAndRewrite`
// REPORT: mlir-opt{{.*}} reduced.mlir --pass-pipeline='builtin.module(canonicalize)'
// REPORT: ## Expected
// REPORT: ## Actual
// REPORT: ```diff
// REPORT: {{^}}-    %cast = arith.index_cast

// RUN: exits 1 %t/bug/repro.sh | FileCheck %s --check-prefix=REPRO
// REPRO: FAULT: the program prints something else

// The script tells a repaired compiler from a missing one.
// RUN: sed '/^pipeline=/s/canonicalize/cse/' %t/bug/repro.sh > %t/bug/fixed.sh
// RUN: exits 0 sh %t/bug/fixed.sh
// RUN: exits 2 env MLIR_OPT=%t/absent %t/bug/repro.sh

func.func @low_half(%n: index) -> index {
  %short = arith.index_cast %n : index to i16
  %back = arith.index_cast %short : i16 to index
  return %back : index
}
func.func @main() {
  %n = arith.constant 70000 : index
  %r = func.call @low_half(%n) : (index) -> index
  vector.print %r : index
  return
}
