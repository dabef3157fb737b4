// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step1})
// expected: 3
// status: known
// pass: transform-interpreter
// kind: wrong-result
// actual: 1
// signature: miscompile/transform-interpreter/transform.structured.fuse+linalg.dot+rank-0
// contested: a reduction loop is tiled, and nothing says who must keep the producer of its accumulator out of that loop
// variant of: fuse-refills-accumulator
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c0_i32 = arith.constant 0 : i32
    %cst = arith.constant dense<1> : tensor<3xi32>
    %alloc_tensor = bufferization.alloc_tensor() : tensor<i32>
    %filled = linalg.fill ins(%c0_i32 : i32) outs(%alloc_tensor : tensor<i32>) -> tensor<i32>
    %dot = linalg.dot ins(%cst, %cst : tensor<3xi32>, tensor<3xi32>) outs(%filled : tensor<i32>) -> tensor<i32>
    %element = tensor.extract %dot[] : tensor<i32>
    vector.print %element : i32
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step1(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.dot"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transformed, %loops = transform.structured.fuse %0 tile_sizes [2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
