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
#map = affine_map<() -> (0, 0)>
module {
  func.func @main() {
    %cst = arith.constant 0.000000e+00 : f32
    %c0 = arith.constant 0 : index
    %buffer = memref.alloca() : memref<1x1xf32>
    memref.store %cst, %buffer[%c0, %c0] : memref<1x1xf32>
    affine.for %i = max #map() to 0 {
      affine.store %cst, %buffer[0, 0] : memref<1x1xf32>
    }
    %element = affine.load %buffer[0, 0] : memref<1x1xf32>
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
