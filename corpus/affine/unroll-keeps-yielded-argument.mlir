// corpus format: 1
// passes: builtin.module(func.func(affine-loop-unroll{unroll-factor=-1}))
// expected: 1
// status: known
// pass: affine-loop-unroll
// kind: wrong-result
// actual: 0
// signature: miscompile/affine-loop-unroll/pass+affine.for+loop-results
// wrong on: 17 19 20 21 22
// why: generateUnrolledLoop remaps a yielded value only if an op of the body defines it. A yielded iter_arg or counter keeps the value that it has in the first copy.
// on main: open
// found by: fuzzing
module {
  func.func @main() {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %result:3 = affine.for %i = 0 to 2 iter_args(%carried = %c0, %carried_0 = %c0, %carried_1 = %c0) -> (index, index, index) {
      %sum = arith.addi %carried_0, %c0 : index
      affine.yield %carried_1, %sum, %c1 : index, index, index
    }
    vector.print %result#0 : index
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll{unroll-factor=-1}))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
