// corpus format: 1
// passes: builtin.module(func.func(affine-data-copy-generate))
// status: known
// pass: affine-data-copy-generate
// kind: uninitialized-read
// signature: miscompile/affine-data-copy-generate/pass+access+loop+uninitialized-read
// variant of: data-copy-writes-back-unfilled-buffer
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %buffer = memref.alloca() : memref<1x1xindex>
    affine.store %c0, %buffer[0, 0] : memref<1x1xindex>
    memref.store %c0, %buffer[%c0, %c0] : memref<1x1xindex>
    affine.for %i = 0 to 1 {
      %element = affine.load %buffer[0, 0] : memref<1x1xindex>
      memref.store %element, %buffer[%element, %c0] : memref<1x1xindex>
    }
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
