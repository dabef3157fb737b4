// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step2},scf-for-loop-specialization)
// status: known
// pass: scf-for-loop-specialization
// kind: compiler-crash
// signature: compiler-crash/scf-for-loop-specialization/pass+affine.min+dynamic+empty-loop+loop+loop-results+nest+tensor.extract_slice+tensor.insert_slice
// variant of: specialization-erases-loop-with-results
// wrong on: 22
// found by: fuzzing
#map = affine_map<() -> (0)>
module {
  func.func @main() {
    %cst = arith.constant dense<0> : tensor<2x2x2xi32>
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %result = scf.for %i = %c0 to %c1 step %c1 iter_args(%carried = %cst) -> (tensor<2x2x2xi32>) {
      %min = affine.min #map()
      %extract_slice = tensor.extract_slice %cst[0, %i, 0] [2, %min, 2] [1, 1, 1] : tensor<2x2x2xi32> to tensor<2x?x2xi32>
      %extract_slice_0 = tensor.extract_slice %carried[0, 0, %i] [2, 2, %min] [1, 1, 1] : tensor<2x2x2xi32> to tensor<2x2x?xi32>
      %transpose = linalg.transpose ins(%extract_slice : tensor<2x?x2xi32>) outs(%extract_slice_0 : tensor<2x2x?xi32>) permutation = [2, 0, 1]  {target}
      %insert_slice = tensor.insert_slice %transpose into %carried[0, 0, %i] [2, 2, %min] [1, 1, 1] : tensor<2x2x?xi32> into tensor<2x2x2xi32>
      scf.yield %insert_slice : tensor<2x2x2xi32>
    }
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step2(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.scalarize %0 : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter{entry-point=step2},scf-for-loop-specialization)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
