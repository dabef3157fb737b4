// corpus format: 1
// passes: builtin.module(func.func(affine-parallelize{parallel-reductions=true}))
// status: known
// pass: affine-parallelize
// kind: invalid-ir
// signature: invalid-ir/affine-parallelize/result-type-cannot-match-reduction-attribute
// wrong on: 19 20 21 22
// why: The pass makes min and max reductions of signless integers, for which the verifier of affine.parallel demands a signed or unsigned type.
// report: https://github.com/llvm/llvm-project/pull/189480
// on main: open
// found by: fuzzing
module {
  func.func @main() {
    %c0_i32 = arith.constant 0 : i32
    %result = affine.for %i = 0 to 1 iter_args(%carried = %c0_i32) -> (i32) {
      %minui = arith.minui %carried, %c0_i32 : i32
      affine.yield %minui : i32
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
