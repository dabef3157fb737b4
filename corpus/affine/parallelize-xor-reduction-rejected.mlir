// corpus format: 1
// passes: builtin.module(func.func(affine-parallelize{parallel-reductions=true}))
// status: known
// pass: affine-parallelize
// kind: invalid-ir
// signature: invalid-ir/affine-parallelize/result-type-cannot-match-reduction-attribute
// wrong on: 22
// why: The pass recognises xori as a reduction, but the verifier of affine.parallel does not know that kind.
// report: https://github.com/llvm/llvm-project/pull/184450
// on main: fixed https://github.com/llvm/llvm-project/pull/184450
// found by: fuzzing
module {
  func.func @main() {
    %c0_i32 = arith.constant 0 : i32
    %result = affine.for %i = 0 to 1 iter_args(%carried = %c0_i32) -> (i32) {
      %xori = arith.xori %c0_i32, %carried : i32
      affine.yield %xori : i32
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-parallelize{parallel-reductions=true}))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
