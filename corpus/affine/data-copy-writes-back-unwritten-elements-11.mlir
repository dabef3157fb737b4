// corpus format: 1
// passes: builtin.module(func.func(affine-data-copy-generate))
// expected: 0
// status: known
// pass: affine-data-copy-generate
// kind: uninitialized-read
// signature: miscompile/affine-data-copy-generate/skipped-code
// variant of: data-copy-writes-back-unwritten-elements
// wrong on: 22
// found by: fuzzing
module {
  func.func private @f0(%buffer: memref<1x1xi32>, %buffer_0: memref<1xf32>, %x: f32) {
    %c0_i32 = arith.constant 0 : i32
    affine.store %c0_i32, %buffer[0, 0] : memref<1x1xi32>
    affine.parallel (%i) = (0) to (0) step (5) {
      affine.store %x, %buffer_0[0] : memref<1xf32>
    }
    return
  }
  func.func @main() {
    %c0 = arith.constant 0 : index
    %cst = arith.constant 0.000000e+00 : f32
    %buffer = memref.alloca() : memref<1x1xi32>
    %buffer_0 = memref.alloca() : memref<1xf32>
    memref.store %cst, %buffer_0[%c0] : memref<1xf32>
    call @f0(%buffer, %buffer_0, %cst) : (memref<1x1xi32>, memref<1xf32>, f32) -> ()
    %element = memref.load %buffer_0[%c0] : memref<1xf32>
    vector.print %element : f32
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
