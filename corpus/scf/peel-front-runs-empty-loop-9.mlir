// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step1})
// expected: 1
// status: known
// pass: transform-interpreter
// kind: wrong-result
// actual: 0
// signature: miscompile/scf-for-loop-peeling/pass+empty-loop+loop-results+scf.for
// variant of: peel-front-runs-empty-loop
// wrong on: 22
// found by: fuzzing
module {
  func.func private @f0(%n: index) -> tensor<1xi32> {
    %c1 = arith.constant 1 : index
    %cst = arith.constant dense<1> : tensor<1xi32>
    %cst_0 = arith.constant dense<0> : tensor<1xi32>
    %result = scf.for %i = %c1 to %n step %c1 iter_args(%carried = %cst) -> (tensor<1xi32>) {
      scf.yield %cst_0 : tensor<1xi32>
    } {target}
    return %result : tensor<1xi32>
  }
  func.func @main() {
    %c0 = arith.constant 0 : index
    %result = call @f0(%c0) : (index) -> tensor<1xi32>
    %element = tensor.extract %result[%c0] : tensor<1xi32>
    vector.print %element : i32
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step1(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match attributes {target} in %arg0 : (!transform.any_op) -> !transform.op<"scf.for">
      %peeled_loop, %remainder_loop = transform.loop.peel %0 {peel_front = true} : (!transform.op<"scf.for">) -> (!transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter{entry-point=step1})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
