// corpus format: 1
// passes: builtin.module(func.func(affine-loop-fusion))
// status: known
// pass: affine-loop-fusion
// kind: compiler-crash
// signature: compiler-crash/affine-loop-fusion/mlir::affine::FlatAffineValueConstraints::addAffineForOpDomain
// wrong on: 19 20 21 22
// why: getComputationSliceState counts only the enclosing affine.for loops, though the dependence constraints also have dimensions for affine.parallel. A parallel counter enters the slice, and its null affine.for is dereferenced.
// on main: open
// found by: fuzzing
module {
  func.func @main() {
    %cst = arith.constant 0.000000e+00 : f32
    affine.parallel (%i, %j) = (-1, 0) to (0, 1) step (1, 4) {
      %buffer = memref.alloc() : memref<2x2xf32>
      affine.for %k = 0 to 1 {
        affine.store %cst, %buffer[1, 0] : memref<2x2xf32>
      }
      affine.for %k = 0 to 1 {
        %element = affine.load %buffer[1, 0] : memref<2x2xf32>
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
