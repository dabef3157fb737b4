// corpus format: 1
// passes: builtin.module(func.func(affine-data-copy-generate))
// status: known
// pass: affine-data-copy-generate
// kind: write-to-constant
// signature: write-to-constant/affine-data-copy-generate/pass+access
// variant of: data-copy-writes-back-after-free
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func @f0() -> tensor<1xf32> {
    %cst = arith.constant 0.000000e+00 : f32
    %buffer = memref.alloc() : memref<1xf32>
    affine.store %cst, %buffer[0] : memref<1xf32>
    %to_tensor = bufferization.to_tensor %buffer : memref<1xf32> to tensor<1xf32>
    return %to_tensor : tensor<1xf32>
  }
  func.func @main() {
    %result = call @f0() : () -> tensor<1xf32>
    %to_buffer = bufferization.to_buffer %result : tensor<1xf32> to memref<1xf32, strided<[?], offset: ?>>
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
