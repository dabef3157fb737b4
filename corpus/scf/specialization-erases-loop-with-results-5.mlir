// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step3},scf-for-loop-specialization)
// status: known
// pass: scf-for-loop-specialization
// kind: compiler-crash
// signature: compiler-crash/scf-for-loop-specialization/pass+affine.min+dynamic+loop+loop-results+step
// variant of: specialization-erases-loop-with-results
// wrong on: 22
// found by: fuzzing
#map = affine_map<() -> (0)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8, d9) -> ()>
#map2 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8, d9) -> (d0, d1, d2, d3, d4, d5, d6, d7, d8, d9)>
module {
  func.func @f0(%x: i32) -> tensor<1x1x2x1x2x4x3x?x4x2xi32> {
    %cst = arith.constant dense<0> : tensor<1x1x2x1x2x4x3x2x4x2xi32>
    %c0 = arith.constant 0 : index
    %min = affine.min #map()
    %extract_slice = tensor.extract_slice %cst[0, 0, 0, 0, 0, 0, 0, %c0, 0, 0] [1, 1, 2, 1, 2, 4, 3, %min, 4, 2] [1, 1, 1, 1, 1, 1, 1, 1, 1, 1] : tensor<1x1x2x1x2x4x3x2x4x2xi32> to tensor<1x1x2x1x2x4x3x?x4x2xi32>
    %generic = linalg.generic {indexing_maps = [#map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel", "parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%x : i32) outs(%extract_slice : tensor<1x1x2x1x2x4x3x?x4x2xi32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %in : i32
    } -> tensor<1x1x2x1x2x4x3x?x4x2xi32>
    return %generic : tensor<1x1x2x1x2x4x3x?x4x2xi32>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step3(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.scalarize %0 : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter{entry-point=step3},scf-for-loop-specialization)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
