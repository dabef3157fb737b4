// RUN: rm -rf %t && mkdir %t
// RUN: mlir-assay reduce %s --pass-pipeline=remove-dead-values -o %t/out.mlir \
// RUN:   --finding-dir %t/bug --json | FileCheck %s
// CHECK: "complete":true,{{.*}}"kind":"invalid-ir"

// RUN: exits 1 %t/bug/repro.sh | FileCheck %s --check-prefix=REPRO
// REPRO: FAULT: mlir-opt reports this error

// The diff marks what changed, though invalid IR is printed in another form.
// RUN: FileCheck %s --check-prefix=DIFF --strict-whitespace < %t/bug/report.md
// DIFF: ```diff
// DIFF-NEXT: {{^}} "builtin.module"
// DIFF: {{^}}-{{ +}}"cf.

// A second run replaces its own files, and none that was edited.
// RUN: echo mine >> %t/bug/report.md
// RUN: mlir-assay reduce %t/out.mlir -o %t/again.mlir --finding-dir %t/bug 2>&1 \
// RUN:   | grep 'report.md was edited, so it stays'
// RUN: grep -x mine %t/bug/report.md
// RUN: grep '## Actual' %t/bug/report.new.md
// RUN: test ! -e %t/bug/repro.new.sh

func.func @route(%flag: i1, %x: i64) -> i64 {
  %unused = arith.constant 99 : i64
  cf.cond_br %flag, ^merge(%x : i64), ^detour
^detour:
  cf.br ^merge(%unused : i64)
^merge(%ignored: i64):
  %twice = arith.addi %x, %x : i64
  return %twice : i64
}
func.func @main() {
  %flag = arith.constant true
  %x = arith.constant 6 : i64
  %r = func.call @route(%flag, %x) : (i1, i64) -> i64
  vector.print %r : i64
  return
}
