// corpus format: 1
// passes: builtin.module(scf-for-loop-peeling)
// status: known
// pass: scf-for-loop-peeling
// kind: invalid-ir
// signature: invalid-ir/scf-for-loop-peeling/ForLoopPeelingPattern/no-affine-dimension-or-symbol
// wrong on: 21 22
// why: The split point is an affine.apply that takes the bounds as symbols, though one is the counter of an affine.for.
// found by: fuzzing
module {
  func.func @kernel(%n: index, %buffer: memref<1x1xf32>) {
    %cst = arith.constant 0.000000e+00 : f32
    affine.for %i = 0 to 1 {
      %result = scf.for %j = %n to %i step %n iter_args(%carried = %cst) -> (f32) {
        scf.yield %cst : f32
      }
      affine.store %result, %buffer[0, 0] : memref<1x1xf32>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(scf-for-loop-peeling)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
