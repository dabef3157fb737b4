// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step2})
// expected: 1
// status: known
// pass: transform-interpreter
// kind: wrong-result
// actual: 0
// signature: miscompile/transform-interpreter/transform.structured.pack+linalg.index+linalg.map
// variant of: pack-keeps-linalg-index
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %cst = arith.constant dense<0.000000e+00> : tensor<2xf32>
    %c1 = arith.constant 1 : index
    %map = linalg.map ins(%cst : tensor<2xf32>) outs(%cst : tensor<2xf32>)
      (%in: f32, %init: f32) {
        %index = linalg.index 0 : index
        %cast = arith.index_cast %index : index to i32
        %sitofp = arith.sitofp %cast : i32 to f32
        linalg.yield %sitofp : f32
      }
    %element = tensor.extract %map[%c1] : tensor<2xf32>
    vector.print %element : f32
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step2(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.map"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack %0 packed_sizes = [2] : (!transform.any_op) -> !transform.any_op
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
