// corpus format: 1
// passes: builtin.module(transform-interpreter)
// status: known
// pass: transform-interpreter
// kind: compiler-crash
// signature: compiler-crash/transform-interpreter/transform.structured.tile_using_for/mlir::linalg::computeTileSizes
// variant of: tile-of-size-zero-taken-as-untiled
// wrong on: 22
// found by: fuzzing
func.func @no_rows(%a: tensor<0x6xi32>, %x: tensor<6xi32>, %y: tensor<0xi32>) -> tensor<0xi32> {
  %r = linalg.matvec ins(%a, %x : tensor<0x6xi32>, tensor<6xi32>) outs(%y : tensor<0xi32>) -> tensor<0xi32>
  return %r : tensor<0xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %t = transform.structured.match ops{["linalg.matvec"]} in %root : (!transform.any_op) -> !transform.any_op
    %tile, %loop = transform.structured.tile_using_for %t tile_sizes [0, 2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
