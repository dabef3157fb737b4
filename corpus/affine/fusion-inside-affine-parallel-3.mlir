// corpus format: 1
// passes: builtin.module(func.func(affine-loop-fusion))
// status: known
// pass: affine-loop-fusion
// kind: compiler-crash
// signature: compiler-crash/affine-loop-fusion/getBestVarToEliminate
// variant of: fusion-inside-affine-parallel
// wrong on: 21 22
// found by: fuzzing
module {
  func.func private @f0(%x: f32, %buffer: memref<1x1xf32>, %buffer_0: memref<1xf32>) {
    affine.for %i = 0 to 1 {
      affine.store %x, %buffer[0, 0] : memref<1x1xf32>
      affine.store %x, %buffer_0[0] : memref<1xf32>
    }
    affine.for %i = 0 to 1 {
      affine.parallel (%j, %k) = (0, -1) to (1, 0) step (2, 1) {
        affine.store %x, %buffer[0, 0] : memref<1x1xf32>
      }
      affine.for %j = 0 to 1 {
        %element = affine.load %buffer_0[0] : memref<1xf32>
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
