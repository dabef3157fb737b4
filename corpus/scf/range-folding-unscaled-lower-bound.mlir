// corpus format: 1
// passes: builtin.module(func.func(scf-for-loop-range-folding))
// expected: 63
// status: fixed
// pass: scf-for-loop-range-folding
// kind: wrong-result
// wrong on: 19
// why: Folding a multiplication scales the upper bound and step but leaves a non-zero lower bound as it was.
// report: https://github.com/llvm/llvm-project/issues/83482
// on main: fixed https://github.com/llvm/llvm-project/pull/111875
// found by: others
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c5 = arith.constant 5 : index
  %c7 = arith.constant 7 : index
  %sum = scf.for %k = %c2 to %c5 step %c1 iter_args(%t = %c0) -> index {
    %m = arith.muli %k, %c7 : index
    %u = arith.addi %t, %m : index
    scf.yield %u : index
  }
  vector.print %sum : index
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(scf-for-loop-range-folding))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
