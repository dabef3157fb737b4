// corpus format: 1
// passes: builtin.module(normalize-memrefs)
// status: known
// pass: normalize-memrefs
// kind: invalid-ir
// signature: invalid-ir/normalize-memrefs/wrong-type+memref.subview
// variant of: normalize-memrefs-changes-only-callee
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func private @f5(%buffer: memref<2x2xi32, strided<[4, 1], offset: 5>>) {
    return
  }
  func.func private @f0(%buffer: memref<4x4xi32>) {
    %subview = memref.subview %buffer[1, 1] [2, 2] [1, 1] : memref<4x4xi32> to memref<2x2xi32, strided<[4, 1], offset: 5>>
    call @f5(%subview) : (memref<2x2xi32, strided<[4, 1], offset: 5>>) -> ()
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
