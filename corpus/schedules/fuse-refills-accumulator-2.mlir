// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step2})
// expected: 2
// status: known
// pass: transform-interpreter
// kind: wrong-result
// actual: 1
// signature: miscompile/transform-interpreter/transform.structured.fuse+linalg.conv_1d_nwc_wcf
// contested: a reduction loop is tiled, and nothing says who must keep the producer of its accumulator out of that loop
// variant of: fuse-refills-accumulator
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    %cst = arith.constant dense<1> : tensor<2x2x2xi32>
    %cst_0 = arith.constant dense<1> : tensor<1x2x2xi32>
    %alloc_tensor = bufferization.alloc_tensor() : tensor<2x2x2xi32>
    %filled = linalg.fill ins(%c0_i32 : i32) outs(%alloc_tensor : tensor<2x2x2xi32>) -> tensor<2x2x2xi32>
    %conv_1d_nwc_wcf = linalg.conv_1d_nwc_wcf {dilations = dense<1> : tensor<1xi64>, strides = dense<1> : tensor<1xi64>} ins(%cst, %cst_0 : tensor<2x2x2xi32>, tensor<1x2x2xi32>) outs(%filled : tensor<2x2x2xi32>) -> tensor<2x2x2xi32>
    %element = tensor.extract %conv_1d_nwc_wcf[%c0, %c0, %c0] : tensor<2x2x2xi32>
    vector.print %element : i32
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step2(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.conv_1d_nwc_wcf"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transformed, %loops = transform.structured.fuse %0 tile_sizes [0, 0, 0, 0, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter{entry-point=step2})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
