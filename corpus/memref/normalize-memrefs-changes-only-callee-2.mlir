// corpus format: 1
// passes: builtin.module(normalize-memrefs)
// status: known
// pass: normalize-memrefs
// kind: invalid-ir
// signature: invalid-ir/normalize-memrefs/wrong-type+memref.reinterpret_cast
// variant of: normalize-memrefs-changes-only-callee
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func private @f4(%buffer: memref<2xi32, strided<[2]>>) {
    return
  }
  func.func private @f1(%buffer: memref<2xi32>, %buffer_0: memref<2xi32>) {
    %reinterpret_cast = memref.reinterpret_cast %buffer_0 to offset: [0], sizes: [2], strides: [2] : memref<2xi32> to memref<2xi32, strided<[2]>>
    memref.copy %buffer, %reinterpret_cast : memref<2xi32> to memref<2xi32, strided<[2]>>
    call @f4(%reinterpret_cast) : (memref<2xi32, strided<[2]>>) -> ()
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(normalize-memrefs)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
