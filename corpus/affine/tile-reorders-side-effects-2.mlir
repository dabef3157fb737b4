// corpus format: 1
// passes: builtin.module(func.func(affine-loop-tile{tile-sizes=5}))
// expected: 0 1 1 1 1 0 1 1 1 1
// status: known
// pass: affine-loop-tile
// kind: wrong-result
// actual: 0 1 1 1 0 1 1 1 1 1
// signature: miscompile/affine-loop-tile/pass+affine.for+effect-in-loop+nest
// variant of: tile-reorders-side-effects
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %c1_i32 = arith.constant 1 : i32
    %c0_i32 = arith.constant 0 : i32
    affine.for %i = 0 to 2 {
      affine.for %j = 0 to 5 {
        %buffer = memref.alloca() : memref<5x2xi32>
        linalg.fill ins(%c1_i32 : i32) outs(%buffer : memref<5x2xi32>)
        affine.store %c0_i32, %buffer[%j, 1] : memref<5x2xi32>
        %element = affine.load %buffer[0, 1] : memref<5x2xi32>
        vector.print %element : i32
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-tile{tile-sizes=5}))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
