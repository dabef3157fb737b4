// corpus format: 1
// passes: builtin.module(func.func(affine-loop-unroll))
// expected: 1
// status: known
// pass: affine-loop-unroll
// kind: wrong-result
// actual: 0
// signature: miscompile/affine-loop-unroll/pass+affine.for+loop-results
// variant of: unroll-keeps-yielded-argument
// wrong on: 17 19 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %c1_i32 = arith.constant 1 : i32
    %c0_i32 = arith.constant 0 : i32
    %result:3 = affine.for %i = 0 to 7 step 2 iter_args(%carried = %c0_i32, %carried_0 = %c0_i32, %carried_1 = %c0_i32) -> (i32, i32, i32) {
      %sum = arith.addi %carried_1, %c0_i32 : i32
      affine.yield %sum, %c1_i32, %carried_0 : i32, i32, i32
    }
    vector.print %result#0 : i32
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
