// corpus format: 1
// passes: builtin.module(func.func(affine-loop-invariant-code-motion))
// status: known
// pass: affine-loop-invariant-code-motion
// kind: data-race
// signature: data-race/affine-loop-invariant-code-motion/pass+empty-loop+loop+nest+parallel
// variant of: affine-licm-store-from-empty-loop
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
#map = affine_map<() -> (0, 0)>
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %buffer = memref.alloca() : memref<1x1xindex>
    affine.parallel (%i) = (0) to (2) {
      affine.for %j = 0 to min #map() {
        affine.store %c0, %buffer[0, 0] : memref<1x1xindex>
      }
    }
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
