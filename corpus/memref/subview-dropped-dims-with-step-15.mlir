// corpus format: 1
// passes: builtin.module(fold-memref-alias-ops)
// expected: 0
// status: known
// pass: fold-memref-alias-ops
// kind: wrong-result
// actual: 1
// signature: miscompile/fold-memref-alias-ops/LoadOpOfSubViewOpFolder+layout+memref.subview+of-index+rank-reducing+strides
// variant of: subview-dropped-dims-with-step
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %buffer = memref.alloc() : memref<2x2xindex>
    linalg.map outs(%buffer : memref<2x2xindex>)
      (%init: index) {
        %index = linalg.index 0 : index
        linalg.yield %index : index
      }
    %buffer_0 = memref.alloc() : memref<4x2xindex>
    %subview = memref.subview %buffer_0[2, 0] [2, 2] [1, 1] : memref<4x2xindex> to memref<2x2xindex, strided<[2, 1], offset: 4>>
    memref.copy %buffer, %subview : memref<2x2xindex> to memref<2x2xindex, strided<[2, 1], offset: 4>>
    %expand_shape = memref.expand_shape %buffer_0 [[0], [1, 2]] output_shape [4, 2, 1] : memref<4x2xindex> into memref<4x2x1xindex>
    %subview_1 = memref.subview %expand_shape[2, 0, 0] [1, 2, 1] [1, 1, 2] : memref<4x2x1xindex> to memref<2x1xindex, strided<[1, 2], offset: 4>>
    %element = memref.load %subview_1[%c1, %c0] : memref<2x1xindex, strided<[1, 2], offset: 4>>
    vector.print %element : index
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(fold-memref-alias-ops)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
