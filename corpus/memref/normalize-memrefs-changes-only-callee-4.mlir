// corpus format: 1
// passes: builtin.module(normalize-memrefs)
// status: known
// pass: normalize-memrefs
// kind: invalid-ir
// signature: invalid-ir/normalize-memrefs/wrong-type+memref.reinterpret_cast+memref.transpose
// variant of: normalize-memrefs-changes-only-callee
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func private @f1(%buffer: memref<19x2xi32, strided<[1, 19]>>) {
    return
  }
  func.func @main() {
    %buffer = memref.alloc() : memref<5x5x2xi32>
    %reinterpret_cast = memref.reinterpret_cast %buffer to offset: [0], sizes: [2, 19], strides: [19, 1] : memref<5x5x2xi32> to memref<2x19xi32, strided<[19, 1]>>
    %transpose = memref.transpose %reinterpret_cast (d0, d1) -> (d1, d0) : memref<2x19xi32, strided<[19, 1]>> to memref<19x2xi32, strided<[1, 19]>>
    call @f1(%transpose) : (memref<19x2xi32, strided<[1, 19]>>) -> ()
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
