// corpus format: 1
// passes: builtin.module(func.func(affine-data-copy-generate))
// status: known
// pass: affine-data-copy-generate
// kind: use-after-free
// signature: use-after-free/affine-data-copy-generate/pass+access
// variant of: data-copy-writes-back-after-free
// wrong on: 19 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %true = arith.constant true
    %c0_i32 = arith.constant 0 : i32
    %buffer = memref.alloc() : memref<i32>
    %buffer_0 = memref.alloc() : memref<1x1xi32>
    affine.store %c0_i32, %buffer_0[0, 0] : memref<1x1xi32>
    bufferization.dealloc (%buffer, %buffer, %buffer_0, %buffer_0 : memref<i32>, memref<i32>, memref<1x1xi32>, memref<1x1xi32>) if (%true, %true, %true, %true)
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
