// corpus format: 1
// passes: builtin.module(loop-invariant-subset-hoisting)
// status: known
// pass: loop-invariant-subset-hoisting
// kind: compiler-crash
// signature: compiler-crash/loop-invariant-subset-hoisting/mlir::hoistLoopInvariantSubsets
// wrong on: 19 20 21 22
// why: hoistSubsetAtIterArg uses the result of getLoopResults unchecked, and affine.for does not implement that method.
// found by: fuzzing
module {
  func.func @main() {
    %cst = arith.constant dense<0.000000e+00> : tensor<2x2xf32>
    %result = affine.for %i = 0 to 1 iter_args(%carried = %cst) -> (tensor<2x2xf32>) {
      %extract_slice = tensor.extract_slice %carried[0, 0] [2, 2] [1, 1] : tensor<2x2xf32> to tensor<2x2xf32>
      %insert_slice = tensor.insert_slice %extract_slice into %carried[0, 0] [2, 2] [1, 1] : tensor<2x2xf32> into tensor<2x2xf32>
      affine.yield %insert_slice : tensor<2x2xf32>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(loop-invariant-subset-hoisting)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
