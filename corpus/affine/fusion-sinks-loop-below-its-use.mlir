// corpus format: 1
// passes: builtin.module(func.func(affine-loop-fusion))
// status: known
// pass: affine-loop-fusion
// kind: invalid-ir
// signature: invalid-ir/affine-loop-fusion/does-not-dominate+loop+nest
// wrong on: 16 17 19 20 21 22
// why: sinkSequentialLoops checks only memory dependences before it permutes a nest, so a loop can move inside one whose bound uses its counter.
// on main: open
// found by: fuzzing
#map = affine_map<(d0) -> (0)>
module {
  func.func @main() {
    %cst = arith.constant 0.000000e+00 : f32
    %buffer = memref.alloc() : memref<1x1xf32>
    affine.for %i = 0 to 1 {
    }
    affine.for %i = 0 to 2 {
      affine.for %j = -1 to #map(%i) {
        affine.store %cst, %buffer[0, 0] : memref<1x1xf32>
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-fusion))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
