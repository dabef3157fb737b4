// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step5})
// status: known
// pass: transform-interpreter
// kind: out-of-bounds
// signature: miscompile/transform-interpreter/transform.structured.pad_tiling_interface+linalg.generic+out-of-bounds
// contested: the added iterations run the op's body, and nothing says who must check that this is safe
// wrong on: 22
// why: The body runs unguarded in the added iterations, where a linalg.index exceeds its old range. A tensor.extract at that index then reads out of bounds, whatever the padding values are.
// found by: fuzzing
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d1)>
module {
  func.func @main() {
    %cst = arith.constant dense<0> : tensor<1xi32>
    %cst_0 = arith.constant dense<0> : tensor<1x1xi32>
    %generic = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["reduction", "parallel"]} ins(%cst_0 : tensor<1x1xi32>) outs(%cst : tensor<1xi32>) attrs =  {target} {
    ^bb0(%in: i32, %out: i32):
      %index = linalg.index 1 : index
      %element = tensor.extract %cst[%index] : tensor<1xi32>
      linalg.yield %element : i32
    } -> tensor<1xi32>
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step5(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %padded, %pad = transform.structured.pad_tiling_interface %0 to padding_sizes [0, 14] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter{entry-point=step5})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
