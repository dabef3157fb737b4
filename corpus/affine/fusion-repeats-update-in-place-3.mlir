// corpus format: 1
// passes: builtin.module(func.func(affine-loop-fusion))
// expected: 2 0
// status: known
// pass: affine-loop-fusion
// kind: wrong-result
// actual: 3 0
// signature: miscompile/affine-loop-fusion/pass+affine.for+loop+nest
// variant of: fusion-repeats-update-in-place
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %c1 = arith.constant 1 : index
    %c1_i32 = arith.constant 1 : i32
    %c0_i32 = arith.constant 0 : i32
    %buffer = memref.alloca() : memref<4x4x2xi32>
    %buffer_0 = memref.alloca() : memref<4x4x2xi32>
    affine.for %i = 0 to 4 {
      affine.for %j = 0 to 2 {
        affine.store %c1_i32, %buffer_0[%i, %j, 0] : memref<4x4x2xi32>
        affine.store %c1_i32, %buffer_0[0, 0, 1] : memref<4x4x2xi32>
      }
    }
    %buffer_1 = memref.alloca() : memref<4x4x4xi32>
    %buffer_2 = memref.alloca() : memref<4x4x4xi32>
    affine.store %c1_i32, %buffer_2[1, 1, 1] : memref<4x4x4xi32>
    memref.copy %buffer_2, %buffer_1 : memref<4x4x4xi32> to memref<4x4x4xi32>
    affine.for %i = 0 to 4 {
      affine.for %j = 0 to 3 {
        %element_3 = affine.load %buffer_0[%i, %j, 0] : memref<4x4x2xi32>
        %element_4 = affine.load %buffer_1[%i, 1, %j] : memref<4x4x4xi32>
        %sum = arith.addi %element_3, %element_4 : i32
        affine.store %sum, %buffer_1[%i, 1, %j] : memref<4x4x4xi32>
      }
    }
    affine.for %i = 0 to 2 {
      %element_3 = affine.load %buffer_0[%i, 0, 0] : memref<4x4x2xi32>
    }
    %element = memref.load %buffer_1[%c1, %c1, %c1] : memref<4x4x4xi32>
    vector.print %element : i32
    vector.print %c0_i32 : i32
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
