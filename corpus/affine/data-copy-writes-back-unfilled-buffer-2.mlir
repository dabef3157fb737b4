// corpus format: 1
// passes: builtin.module(func.func(affine-data-copy-generate))
// expected: 0
// status: known
// pass: affine-data-copy-generate
// kind: uninitialized-read
// signature: miscompile/affine-data-copy-generate/pass+alias+uninitialized-read
// variant of: data-copy-writes-back-unfilled-buffer
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func private @f1(%buffer: memref<1xi32>) {
    %c0_i32 = arith.constant 0 : i32
    %c0 = arith.constant 0 : index
    affine.store %c0_i32, %buffer[0] : memref<1xi32>
    %subview = memref.subview %buffer[%c0] [1] [1] : memref<1xi32> to memref<1xi32, strided<[1], offset: ?>>
    return
  }
  func.func @main() {
    %c0 = arith.constant 0 : index
    %buffer = memref.alloca() : memref<1xi32>
    call @f1(%buffer) : (memref<1xi32>) -> ()
    %element = memref.load %buffer[%c0] : memref<1xi32>
    vector.print %element : i32
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-data-copy-generate))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
