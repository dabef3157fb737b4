// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step1})
// expected: 1
// status: known
// pass: transform-interpreter
// kind: wrong-result
// actual: 0
// signature: miscompile/transform-interpreter/transform.structured.fuse_into_containing_op+empty-loop+loop-results+scf.forall
// contested: the producer starts a value that the loop carries, and nothing says who must keep it out of that loop
// variant of: fuse-into-drops-rest-of-shared-output
// wrong on: 22
// found by: fuzzing
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d0)>
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %c1_i32 = arith.constant 1 : i32
    %cst = arith.constant dense<0> : tensor<1x1xi32>
    %cst_0 = arith.constant dense<0> : tensor<1xi32>
    %generic = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "reduction"]} ins(%cst : tensor<1x1xi32>) outs(%cst_0 : tensor<1xi32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %c1_i32 : i32
    } -> tensor<1xi32>
    %result = scf.forall (%i) in (0) shared_outs(%carried = %generic) -> (tensor<1xi32>) {
      %extract_slice = tensor.extract_slice %carried[%i] [1] [1] : tensor<1xi32> to tensor<1xi32>
      scf.forall.in_parallel {
      }
    } {other}
    %element = tensor.extract %result[%c0] : tensor<1xi32>
    vector.print %element : i32
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step1(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.match attributes {other} in %arg0 : (!transform.any_op) -> !transform.any_op
      %fused_op, %new_containing_op = transform.structured.fuse_into_containing_op %0 into %1 : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op)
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
