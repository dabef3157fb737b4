// RUN: rm -rf %t && mkdir %t

// A candidate may not divide by zero, and a test that ignores the pipeline
// leaves it alone.
// RUN: mlir-assay reduce %s --pass-pipeline=cse --test 'grep -q divsi' \
// RUN:   -o %t/out.mlir
// RUN: FileCheck %s < %t/out.mlir --implicit-check-not=muli
// RUN: mlir-assay reduce %s --pass-pipeline=cse --test 'not grep -q divsi' \
// RUN:   --invert-test | cmp - %t/out.mlir
// CHECK: arith.divsi %{{.*}}, %c1_i32
// CHECK: pipeline: "builtin.module(cse)"

// A test that passes on every other run.
// RUN: echo 'rm %t/flag || ! touch %t/flag && grep -q divsi "$1"' > %t/flaky.sh
// RUN: mlir-assay reduce %s --test 'sh %t/flaky.sh' -o %t/out.mlir 2>&1 \
// RUN:   | FileCheck %s --check-prefix=FLAKY
// RUN: not grep muli %t/out.mlir
// FLAKY: intermittent

// An interrupt, sent here by the test at its first smaller candidate, leaves
// the best case so far.
// RUN: echo 'grep -q muli "$1" || kill -INT $(cat %t/pid); grep -q divsi "$1"' > %t/stop.sh
// RUN: sh -c 'echo $$ > %t/pid; exec mlir-assay reduce %s --test "sh %t/stop.sh" -o %t/best.mlir' \
// RUN:   2>&1 | FileCheck %s --check-prefix=STOPPED
// RUN: mlir-opt %t/best.mlir | grep -q divsi
// STOPPED: stopped early

// Nothing is written for a case that does not fail.
// RUN: exits 2 mlir-assay reduce %s --pass-pipeline=cse -o %t/none.mlir 2>&1 \
// RUN:   | FileCheck %s --check-prefix=PASSES
// PASSES: nothing to reduce: '{{.*}}' does not fail
// RUN: exits 2 mlir-assay reduce %s --test false -o %t/none.mlir 2>&1 \
// RUN:   | FileCheck %s --check-prefix=BORING
// BORING: the input is not interesting: the test 'false' exits with 1
// RUN: exits 2 mlir-assay reduce %s --test %t/absent -o %t/none.mlir 2>&1 \
// RUN:   | FileCheck %s --check-prefix=ABSENT
// ABSENT: the shell cannot run the test
// RUN: test ! -e %t/none.mlir

// RUN: exits 2 mlir-assay reduce %s --pass-pipeline=cse --reductions=inline-lop 2>&1 \
// RUN:   | FileCheck %s --check-prefix=UNKNOWN
// UNKNOWN: unknown reduction 'inline-lop'{{.*}}inline-loop
// RUN: exits 2 mlir-assay reduce %s --test true -o %t/absent/out.mlir

func.func @main() {
  %a = arith.constant 12 : i32
  %b = arith.muli %a, %a : i32
  %c = arith.divsi %b, %a : i32
  vector.print %c : i32
  return
}
