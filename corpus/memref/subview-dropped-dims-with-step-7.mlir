// corpus format: 1
// passes: builtin.module(fold-memref-alias-ops)
// expected: 0
// status: known
// pass: fold-memref-alias-ops
// kind: compiler-crash
// signature: compiler-crash/fold-memref-alias-ops/LoadOpOfSubViewOpFolder::matchAndRewrite
// variant of: subview-dropped-dims-with-step
// wrong on: 16 17 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %buffer = memref.alloc() : memref<1x1xindex>
    memref.store %c0, %buffer[%c0, %c0] : memref<1x1xindex>
    %subview = memref.subview %buffer[0, 0] [1, 1] [2, 1] : memref<1x1xindex> to memref<1xindex, strided<[2]>>
    %element = memref.load %subview[%c0] : memref<1xindex, strided<[2]>>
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
