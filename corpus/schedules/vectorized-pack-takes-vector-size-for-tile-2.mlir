// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step2})
// expected: 0
// status: known
// pass: transform-interpreter
// kind: undefined-behavior
// signature: miscompile/transform-interpreter/transform.structured.vectorize+linalg.pack
// contested: nothing says whether a vector may be larger than a tile
// variant of: vectorized-pack-takes-vector-size-for-tile
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %cst = arith.constant dense<0> : tensor<2x1xi32>
    %cst_0 = arith.constant dense<0> : tensor<2x1x1xi32>
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %pack = linalg.pack %cst inner_dims_pos = [0] inner_tiles = [1] into %cst_0 : tensor<2x1xi32> -> tensor<2x1x1xi32>
    %element = tensor.extract %pack[%c1, %c0, %c0] : tensor<2x1x1xi32>
    vector.print %element : i32
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step2(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.pack"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.structured.vectorize %0 vector_sizes [3, 2, 2] : !transform.any_op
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
