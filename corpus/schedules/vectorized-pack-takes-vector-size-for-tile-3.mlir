// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step2})
// expected: 0
// status: known
// pass: transform-interpreter
// kind: undefined-behavior
// signature: miscompile/transform-interpreter/transform.structured.vectorize+linalg.unpack+of-index
// contested: nothing says whether a vector may be larger than a tile
// variant of: vectorized-pack-takes-vector-size-for-tile
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %cst = arith.constant dense<0> : tensor<1x2x1x1xindex>
    %cst_0 = arith.constant dense<0> : tensor<1x2xindex>
    %unpack = linalg.unpack %cst inner_dims_pos = [0, 1] inner_tiles = [1, 1] into %cst_0 : tensor<1x2x1x1xindex> -> tensor<1x2xindex>
    %element = tensor.extract %unpack[%c0, %c1] : tensor<1x2xindex>
    vector.print %element : index
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step2(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.unpack"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.structured.vectorize %0 vector_sizes [1, 2, 1, 3] : !transform.any_op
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
