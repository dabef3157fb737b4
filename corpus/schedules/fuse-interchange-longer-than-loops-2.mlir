// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step1})
// status: known
// pass: transform-interpreter
// kind: compiler-crash
// signature: compiler-crash/transform-interpreter/transform.structured.fuse/mlir::getValueOrCreateConstantIndexOp
// variant of: fuse-interchange-longer-than-loops
// wrong on: 22
// found by: fuzzing
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
module {
  func.func private @f0(%x: i32) {
    %cst = arith.constant dense<0> : tensor<1x1x1xi32>
    %generic = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel", "parallel"]} outs(%cst : tensor<1x1x1xi32>) {
    ^bb0(%out: i32):
      linalg.yield %x : i32
    } -> tensor<1x1x1xi32>
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step1(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transformed = transform.structured.fuse %0 tile_sizes [0, 0, 0, 0, 0] interchange [1, 3, 4, 0, 2] {apply_cleanup} : (!transform.any_op) -> !transform.any_op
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
