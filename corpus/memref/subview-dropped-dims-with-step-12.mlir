// corpus format: 1
// passes: builtin.module(expand-strided-metadata)
// expected: 1
// status: known
// pass: expand-strided-metadata
// kind: wrong-result
// actual: 0
// signature: miscompile/expand-strided-metadata/ExtractStridedMetadataOpSubviewFolder+dynamic+layout+memref.extract_strided_metadata+memref.subview+rank-0+rank-reducing+strides
// variant of: subview-dropped-dims-with-step
// wrong on: 19 20 21 22
// found by: fuzzing
module {
  memref.global "private" constant @__constant_4x8xi32 : memref<2x3xi32> = dense<[[0, 1, 2], [3, 4, 5]]>
  func.func private @f0(%tensor: tensor<?x3xi32>, %n: index) {
    %to_buffer = bufferization.to_buffer %tensor : tensor<?x3xi32> to memref<?x3xi32, strided<[?, ?], offset: ?>>
    %c2 = arith.constant 2 : index
    %expand_shape = memref.expand_shape %to_buffer [[0, 1], [2, 3]] output_shape [1, %c2, 3, 1] : memref<?x3xi32, strided<[?, ?], offset: ?>> into memref<1x?x3x1xi32, strided<[?, ?, ?, ?], offset: ?>>
    %subview = memref.subview %expand_shape[0, 0, 0, 0] [1, 2, %c2, 1] [1, %n, 1, %n] : memref<1x?x3x1xi32, strided<[?, ?, ?, ?], offset: ?>> to memref<1x2x?xi32, strided<[?, ?, ?], offset: ?>>
    %subview_0 = memref.subview %subview[%n, 0, 1] [1, 1, 1] [1, 1, 1] : memref<1x2x?xi32, strided<[?, ?, ?], offset: ?>> to memref<1x1x1xi32, strided<[?, ?, ?], offset: ?>>
    %element = memref.load %subview_0[%n, %n, %n] : memref<1x1x1xi32, strided<[?, ?, ?], offset: ?>>
    vector.print %element : i32
    return
  }
  func.func @main() {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %buffer = memref.get_global @__constant_4x8xi32 : memref<2x3xi32>
    %buffer_0 = memref.alloca(%c2) : memref<?x3xi32>
    memref.copy %buffer, %buffer_0 : memref<2x3xi32> to memref<?x3xi32>
    %to_tensor = bufferization.to_tensor %buffer_0 : memref<?x3xi32> to tensor<?x3xi32>
    call @f0(%to_tensor, %c0) : (tensor<?x3xi32>, index) -> ()
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(expand-strided-metadata)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
