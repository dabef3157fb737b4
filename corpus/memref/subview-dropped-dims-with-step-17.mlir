// corpus format: 1
// passes: builtin.module(expand-strided-metadata)
// status: known
// pass: expand-strided-metadata
// kind: invalid-ir
// signature: invalid-ir/expand-strided-metadata/SubviewFolder/wrong-type+layout+memref.subview+rank-reducing+strides
// variant of: subview-dropped-dims-with-step
// wrong on: 20 21 22
// found by: fuzzing
module {
  func.func private @f2(%x: i32, %n: index, %n_0: index, %buffer: memref<4x1xi32>) {
    %subview = memref.subview %buffer[3, 0] [1, 1] [1, %n] : memref<4x1xi32> to memref<1xi32, strided<[1], offset: 3>>
    memref.store %x, %subview[%n_0] : memref<1xi32, strided<[1], offset: 3>>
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
