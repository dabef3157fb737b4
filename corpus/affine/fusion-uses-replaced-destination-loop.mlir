// corpus format: 1
// passes: builtin.module(func.func(affine-loop-fusion))
// status: known
// pass: affine-loop-fusion
// kind: compiler-crash
// signature: compiler-crash/affine-loop-fusion/GreedyFusion::fuseSiblingNodes
// wrong on: 22
// why: When the sibling is a reduction, fusion likely replaces the destination loop by one with more iter_args. fuseSiblingNodes then moves or walks the erased loop, even if no result is used.
// found by: fuzzing
module {
  func.func @main() {
    %c0_i32 = arith.constant 0 : i32
    %buffer = memref.alloc() : memref<2xi32>
    %result = affine.for %i = 0 to 2 iter_args(%carried = %c0_i32) -> (i32) {
      %element = affine.load %buffer[%i] : memref<2xi32>
      affine.yield %element : i32
    }
    %result_0 = affine.for %i = 0 to 2 iter_args(%carried = %c0_i32) -> (i32) {
      %element = affine.load %buffer[%i] : memref<2xi32>
      %sum = arith.addi %carried, %element : i32
      affine.yield %sum : i32
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-fusion))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
