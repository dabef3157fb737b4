// corpus format: 1
// passes: builtin.module(func.func(affine-loop-tile{tile-size=2}))
// expected: 15
// status: known
// pass: affine-loop-tile
// kind: wrong-result
// actual: 20
// signature: miscompile/affine-loop-tile/pass+affine.for+alias+nest
// variant of: parallelize-ignores-views
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  memref.global "private" constant @table2 : memref<5x5xi32> = dense<[[0, 1, 2, 3, 4], [5, 6, 7, 8, 9], [10, 11, 12, 13, 14], [15, 16, 17, 18, 19], [20, 21, 22, 23, 24]]>
  func.func @main() {
    %c2 = arith.constant 2 : index
    %buffer = memref.alloc() : memref<5x5xi32>
    %cast = memref.cast %buffer : memref<5x5xi32> to memref<5x?xi32>
    %buffer_0 = memref.get_global @table2 : memref<5x5xi32>
    memref.copy %buffer_0, %buffer : memref<5x5xi32> to memref<5x5xi32>
    %subview = memref.subview %cast[1, 0] [4, 2] [1, 1] : memref<5x?xi32> to memref<4x2xi32, strided<[?, 1], offset: ?>>
    affine.for %i = 0 to 4 {
      affine.for %j = 0 to 3 {
        %element_1 = affine.load %subview[%i, 0] : memref<4x2xi32, strided<[?, 1], offset: ?>>
        affine.store %element_1, %cast[%i, %j] : memref<5x?xi32>
      }
    }
    %element = memref.load %buffer[%c2, %c2] : memref<5x5xi32>
    vector.print %element : i32
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-tile{tile-size=2}))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
