// corpus format: 1
// passes: builtin.module(func.func(affine-data-copy-generate))
// expected: 0
// status: known
// pass: affine-data-copy-generate
// kind: uninitialized-read
// signature: miscompile/affine-data-copy-generate/pass+uninitialized-read
// variant of: data-copy-writes-back-unfilled-buffer
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func private @f1(%buffer: memref<1xi32>) -> memref<1xi32> {
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    affine.store %c0_i32, %buffer[0] : memref<1xi32>
    memref.store %c0_i32, %buffer[%c0] : memref<1xi32>
    return %buffer : memref<1xi32>
  }
  func.func @main() {
    %buffer = memref.alloca() : memref<1xi32>
    %result = call @f1(%buffer) : (memref<1xi32>) -> memref<1xi32>
    %element = affine.load %result[0] : memref<1xi32>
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
