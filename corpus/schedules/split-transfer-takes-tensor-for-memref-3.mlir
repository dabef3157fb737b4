// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step4})
// status: known
// pass: transform-interpreter
// kind: compiler-crash
// signature: compiler-crash/transform-interpreter/transform.apply_patterns.vector.split_transfer_full_partial/VectorTransferFullPartialRewriter+vector.transfer_write
// intermittent: yes
// variant of: split-transfer-takes-tensor-for-memref
// wrong on: 22
// found by: fuzzing
module {
  func.func @kernel(%n: index) {
    %cst = arith.constant dense<0.000000e+00> : vector<1x8xf64>
    %cst_0 = arith.constant dense<0.000000e+00> : tensor<1x8xf64>
    %transfer_write = vector.transfer_write %cst, %cst_0[%n, %n] {in_bounds = [false, true]} : vector<1x8xf64>, tensor<1x8xf64>
    %element = tensor.extract %transfer_write[%n, %n] : tensor<1x8xf64>
    vector.print %element : f64
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step4(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.vector.split_transfer_full_partial
      } : !transform.any_op
      transform.yield 
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter{entry-point=step4})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
