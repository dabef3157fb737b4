// corpus format: 1
// passes: builtin.module(func.func(affine-data-copy-generate))
// status: known
// pass: affine-data-copy-generate
// kind: out-of-bounds
// signature: miscompile/affine-data-copy-generate/pass+loop+nest+out-of-bounds+parallel
// variant of: data-copy-loop-exceeds-memref
// wrong on: 21 22
// found by: fuzzing
module {
  func.func @main() {
    %buffer = memref.alloc() : memref<1x1xf32>
    affine.for %i = 0 to 1 {
      affine.parallel (%j, %k) = (0, 0) to (1, 2) step (2, 2) {
        %element = affine.load %buffer[%j, %k] : memref<1x1xf32>
      }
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
