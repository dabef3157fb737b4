// corpus format: 1
// passes: builtin.module(func.func(affine-loop-fusion))
// status: known
// pass: affine-loop-fusion
// kind: compiler-crash
// signature: compiler-crash/affine-loop-fusion/mlir::presburger::SimplexBase::addRow
// variant of: fusion-crashes-on-step-and-remainder
// wrong on: 19 20 21 22
// found by: fuzzing
module {
  func.func private @f1(%buffer: memref<1x1xi32>, %n: index, %n_0: index) {
    %cst = arith.constant dense<0> : vector<1xi32>
    %result = affine.for %i = 1 to %n step 2 iter_args(%carried = %cst) -> (vector<1xi32>) {
      affine.for %j = 0 to 1 {
        %element = affine.load %buffer[1, 0] : memref<1x1xi32>
      }
      affine.for %j = 0 to %n_0 {
        %element = affine.load %buffer[%i, 0] : memref<1x1xi32>
      }
      affine.yield %cst : vector<1xi32>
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
