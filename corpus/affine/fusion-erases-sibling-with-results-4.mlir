// corpus format: 1
// passes: builtin.module(func.func(affine-loop-fusion))
// status: known
// pass: affine-loop-fusion
// kind: compiler-crash
// signature: compiler-crash/affine-loop-fusion/pass+empty-loop+loop+loop-results
// variant of: fusion-erases-sibling-with-results
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c0_i32 = arith.constant 0 : i32
    %c0_i32_0 = arith.constant 0 : i32
    %c0_i32_1 = arith.constant 0 : i32
    %c0_i32_2 = arith.constant 0 : i32
    %buffer = memref.alloc() : memref<1xi32>
    %result:2 = affine.for %i = 0 to 1 iter_args(%carried = %c0_i32, %carried_5 = %c0_i32_0) -> (i32, i32) {
      %element = affine.load %buffer[0] : memref<1xi32>
      affine.yield %c0_i32_1, %element : i32, i32
    }
    %result_3:2 = affine.for %i = 0 to 1 iter_args(%carried = %c0_i32_2, %carried_5 = %c0_i32_0) -> (i32, i32) {
      %element = affine.load %buffer[0] : memref<1xi32>
      affine.yield %c0_i32_2, %element : i32, i32
    }
    %result_4 = affine.for %i = 0 to 0 iter_args(%carried = %result_3#0) -> (i32) {
      affine.yield %c0_i32_1 : i32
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
