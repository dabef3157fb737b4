// A bug of a loop pass shows through C alone.
// RUN: exits 1 mlir-assay check %s --oracles=emitc \
// RUN:   --pass-pipeline='func.func(scf-for-loop-peeling)' | FileCheck %s
// CHECK: wrong-result in scf-for-loop-peeling

func.func @count(%from: index, %to: index) -> i32 {
  %c4 = arith.constant 4 : index
  %start = arith.constant 100 : i32
  %one = arith.constant 1 : i32
  %n = scf.for %k = %from to %to step %c4 iter_args(%t = %start) -> i32 {
    %u = arith.addi %t, %one : i32
    scf.yield %u : i32
  }
  return %n : i32
}
func.func @main() {
  %from = arith.constant 11 : index
  %to = arith.constant 6 : index
  %n = func.call @count(%from, %to) : (index, index) -> i32
  vector.print %n : i32
  return
}
