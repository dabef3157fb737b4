// corpus format: 1
// passes: builtin.module(func.func(affine-loop-unroll-jam{unroll-jam-factor=2}))
// expected: 0
// status: known
// pass: affine-loop-unroll-jam
// kind: wrong-result
// actual: 1
// signature: miscompile/affine-loop-unroll-jam/pass+affine.for+loop-results+nest
// contested: the pass tests no dependences, and its documentation does not say whether that is left to the caller
// variant of: unroll-jam-mishandles-carried-values
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func private @f1(%x: i32, %x_0: i32, %x_1: i32) -> i32 {
    %result:2 = affine.for %i = 0 to 2 iter_args(%carried = %x_0, %carried_2 = %x) -> (i32, i32) {
      %result_3 = affine.for %j = 0 to 1 iter_args(%carried_4 = %carried_2) -> (i32) {
        affine.yield %x_1 : i32
      }
      affine.yield %result_3, %carried : i32, i32
    }
    return %result#1 : i32
  }
  func.func @main() {
    %c1_i32 = arith.constant 1 : i32
    %c0_i32 = arith.constant 0 : i32
    %result = call @f1(%c1_i32, %c1_i32, %c0_i32) : (i32, i32, i32) -> i32
    vector.print %result : i32
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll-jam{unroll-jam-factor=2}))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
