// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step5})
// expected: 0
// status: known
// pass: transform-interpreter
// kind: undefined-behavior
// signature: miscompile/transform-interpreter/transform.structured.vectorize+linalg.unpack
// wrong on: 22
// why: Vectorizing a linalg.pack or linalg.unpack reshapes by the vector size of an inner tile, which misplaces elements if that exceeds the tile size.
// contested: the documentation allows larger vector sizes for loops only, and an inner tile is no loop
// found by: fuzzing
module {
  func.func @main() {
    %c1 = arith.constant 1 : index
    %cst = arith.constant dense<0> : tensor<2x2x1xi32>
    %cst_0 = arith.constant dense<0> : tensor<2x2xi32>
    %unpack = linalg.unpack %cst outer_dims_perm = [0, 1] inner_dims_pos = [1] inner_tiles = [1] into %cst_0 : tensor<2x2x1xi32> -> tensor<2x2xi32>
    %element = tensor.extract %unpack[%c1, %c1] : tensor<2x2xi32>
    vector.print %element : i32
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step5(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.unpack"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.structured.vectorize %0 vector_sizes [4, 4, 3] : !transform.any_op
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
