// corpus format: 1
// passes: builtin.module(func.func(affine-loop-invariant-code-motion))
// expected: 0
// status: known
// pass: affine-loop-invariant-code-motion
// kind: wrong-result
// actual: 1
// signature: miscompile/affine-loop-invariant-code-motion/skipped-code
// variant of: affine-licm-store-from-empty-loop
// wrong on: 22
// found by: fuzzing
#map = affine_map<() -> (0, 0)>
module {
  func.func @main() {
    %cst = arith.constant 1.000000e+00 : f32
    %c0 = arith.constant 0 : index
    %cst_0 = arith.constant 0.000000e+00 : f32
    %buffer = memref.alloc() : memref<1xf32>
    memref.store %cst_0, %buffer[%c0] : memref<1xf32>
    affine.for %i = 0 to min #map() {
      affine.store %cst, %buffer[0] : memref<1xf32>
    }
    %element = memref.load %buffer[%c0] : memref<1xf32>
    vector.print %element : f32
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-invariant-code-motion))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
