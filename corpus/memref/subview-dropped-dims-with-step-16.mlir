// corpus format: 1
// passes: builtin.module(fold-memref-alias-ops)
// status: known
// pass: fold-memref-alias-ops
// kind: compiler-crash
// signature: compiler-crash/fold-memref-alias-ops/SubViewOfSubViewFolder
// variant of: subview-dropped-dims-with-step
// wrong on: 17 19 20 21 22
// intermittent: yes
// found by: fuzzing
module {
  func.func private @f0(%n: index, %buffer: memref<1xi32>, %buffer_0: memref<1x1xi32>) {
    %c1 = arith.constant 1 : index
    %subview = memref.subview %buffer_0[0, 0] [1, 1] [%c1, 1] : memref<1x1xi32> to memref<1xi32, strided<[?]>>
    %subview_1 = memref.subview %subview[%n] [%c1] [1] : memref<1xi32, strided<[?]>> to memref<?xi32, strided<[?], offset: ?>>
    linalg.add ins(%subview_1, %subview : memref<?xi32, strided<[?], offset: ?>>, memref<1xi32, strided<[?]>>) outs(%buffer : memref<1xi32>)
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
