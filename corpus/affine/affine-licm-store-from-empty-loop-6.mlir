// corpus format: 1
// passes: builtin.module(func.func(affine-loop-invariant-code-motion))
// expected: 1
// status: known
// pass: affine-loop-invariant-code-motion
// kind: wrong-result
// actual: 0
// signature: miscompile/affine-loop-invariant-code-motion/pass+empty-loop+loop+memref.expand_shape
// variant of: affine-licm-store-from-empty-loop
// wrong on: 22
// found by: fuzzing
#map = affine_map<() -> (0, 0)>
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    %c1_i32 = arith.constant 1 : i32
    %buffer = memref.alloca() : memref<2xi32>
    memref.store %c1_i32, %buffer[%c0] : memref<2xi32>
    affine.for %i = 0 to min #map() {
      %expand_shape = memref.expand_shape %buffer [[0, 1]] output_shape [2, 1] : memref<2xi32> into memref<2x1xi32>
      affine.store %c0_i32, %expand_shape[0, 0] : memref<2x1xi32>
    }
    %element = memref.load %buffer[%c0] : memref<2xi32>
    vector.print %element : i32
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
