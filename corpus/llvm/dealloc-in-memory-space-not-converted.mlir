// corpus format: 1
// passes: builtin.module(convert-to-llvm)
// status: known
// pass: convert-to-llvm
// kind: invalid-ir
// signature: invalid-ir/convert-to-llvm/wrong-type
// wrong on: 19 20 21 22
// why: The pointer of a buffer in another memory space is passed to free without a cast to the default address space.
// found by: fuzzing
module {
  func.func @f0(%buffer: memref<1x1xi32, 1>) {
    memref.dealloc %buffer : memref<1x1xi32, 1>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-to-llvm)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
