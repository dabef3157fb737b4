// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step1})
// expected: 1
// status: known
// pass: transform-interpreter
// kind: wrong-result
// actual: 0
// signature: miscompile/transform-interpreter/transform.structured.pack+linalg.generic+of-index
// wrong on: 22
// why: The body is copied unchanged into the packed op, where a linalg.index gives the number of the tile instead of the position of the element.
// found by: fuzzing
#map = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @main() {
    %c1 = arith.constant 1 : index
    %cst = arith.constant dense<0> : tensor<2x2xindex>
    %generic = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel"]} outs(%cst : tensor<2x2xindex>) attrs =  {target} {
    ^bb0(%out: index):
      %index = linalg.index 1 : index
      linalg.yield %index : index
    } -> tensor<2x2xindex>
    %element = tensor.extract %generic[%c1, %c1] : tensor<2x2xindex>
    vector.print %element : index
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step1(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack %0 packed_sizes = [2, 2] : (!transform.any_op) -> !transform.any_op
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
