// corpus format: 1
// passes: builtin.module(func.func(affine-loop-fusion))
// status: known
// pass: affine-loop-fusion
// kind: compiler-crash
// signature: compiler-crash/affine-loop-fusion/mlir::presburger::Matrix::setRow
// wrong on: 22
// why: ComputationSliceState::isMaximal subtracts the slice's domain from the source's after comparing only their numbers of dimensions. When a symbolic bound gives them different symbols, the subtraction reads out of bounds.
// on main: open
// found by: fuzzing
module {
  func.func @f0(%n: index, %buffer: memref<1x1xindex>) {
    %result = affine.for %i = 0 to 1 step 2 iter_args(%carried = %n) -> (index) {
      %element = affine.load %buffer[0, %i mod 3] : memref<1x1xindex>
      affine.yield %element : index
    }
    affine.for %i = 0 to %n {
      %element = affine.load %buffer[0, %i] : memref<1x1xindex>
      affine.store %element, %buffer[1, 0] : memref<1x1xindex>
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
