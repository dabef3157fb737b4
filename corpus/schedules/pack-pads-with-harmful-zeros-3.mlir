// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step2})
// expected: 1
// status: known
// pass: transform-interpreter
// kind: wrong-result
// actual: 0
// signature: miscompile/transform-interpreter/transform.structured.pack+linalg.generic
// contested: a reduction is padded with zeros, and nothing says who must check that they are neutral
// variant of: pack-pads-with-harmful-zeros
// wrong on: 22
// found by: fuzzing
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d1)>
module {
  func.func @main() {
    %cst = arith.constant dense<1> : tensor<1x1xi32>
    %cst_0 = arith.constant dense<0> : tensor<1xi32>
    %c0 = arith.constant 0 : index
    %generic = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["reduction", "parallel"]} ins(%cst : tensor<1x1xi32>) outs(%cst_0 : tensor<1xi32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %in : i32
    } -> tensor<1xi32>
    %element = tensor.extract %generic[%c0] : tensor<1xi32>
    vector.print %element : i32
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step2(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack %0 packed_sizes = [3, 0] : (!transform.any_op) -> !transform.any_op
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
