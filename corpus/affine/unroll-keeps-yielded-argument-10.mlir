// corpus format: 1
// passes: builtin.module(func.func(affine-loop-unroll{unroll-up-to-factor=true}))
// expected: 0
// status: known
// pass: affine-loop-unroll
// kind: wrong-result
// actual: 1
// signature: miscompile/affine-loop-unroll/pass+affine.for+loop-results+unroll-up-to-factor
// variant of: unroll-keeps-yielded-argument
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c1_i32 = arith.constant 1 : i32
    %result:2 = affine.for %i = 0 to 2 iter_args(%carried = %c1_i32, %carried_0 = %c1_i32) -> (i32, i32) {
      %difference = arith.subi %c1_i32, %c1_i32 : i32
      affine.yield %difference, %carried : i32, i32
    }
    vector.print %result#1 : i32
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll{unroll-up-to-factor=true}))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
