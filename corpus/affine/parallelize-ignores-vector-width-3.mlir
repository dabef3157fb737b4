// corpus format: 1
// passes: builtin.module(func.func(affine-loop-tile{tile-sizes=3,2,2}))
// expected: ( 0 0 0 ) ( 1 0 0 ) ( 1 1 0 ) ( 1 1 1 ) ( 1 1 1 ) ( 1 1 1 )
// status: known
// pass: affine-loop-tile
// kind: wrong-result
// actual: ( 0 0 0 ) ( 1 0 0 ) ( 1 1 0 ) ( 1 1 0 ) ( 1 1 0 ) ( 1 1 1 )
// signature: miscompile/affine-loop-tile/pass+affine.for+affine.vector_load+effect-in-loop+nest
// variant of: parallelize-ignores-vector-width
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %c1_i32 = arith.constant 1 : i32
    %c0_i32 = arith.constant 0 : i32
    %buffer = memref.alloca() : memref<3x3xi32>
    linalg.fill ins(%c0_i32 : i32) outs(%buffer : memref<3x3xi32>)
    affine.for %i = 0 to 2 {
      affine.for %j = 0 to 3 {
        %vector_load = affine.vector_load %buffer[0, 0] : memref<3x3xi32>, vector<3xi32>
        affine.store %c1_i32, %buffer[0, %j] : memref<3x3xi32>
        vector.print %vector_load : vector<3xi32>
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-tile{tile-sizes=3,2,2}))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
