// corpus format: 1
// passes: builtin.module(func.func(affine-loop-fusion))
// status: known
// pass: affine-loop-fusion
// kind: invalid-ir
// signature: compiler-crash/affine-loop-fusion/pass+loop+loop-results+nest
// variant of: fusion-erases-sibling-with-results
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c0_i32 = arith.constant 0 : i32
    %buffer = memref.alloc() : memref<1xi32>
    %result = affine.for %i = 0 to 1 iter_args(%carried = %c0_i32) -> (i32) {
      %element = affine.load %buffer[0] : memref<1xi32>
      affine.yield %element : i32
    }
    %buffer_0 = memref.alloc() : memref<1x1xi32>
    affine.for %i = 0 to 1 {
      affine.for %j = 0 to 2 {
        %result_1 = affine.for %k = 0 to 1 iter_args(%carried = %c0_i32) -> (i32) {
          %element = affine.load %buffer[0] : memref<1xi32>
          affine.yield %element : i32
        }
      }
    }
    affine.store %result, %buffer_0[0, 0] : memref<1x1xi32>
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
