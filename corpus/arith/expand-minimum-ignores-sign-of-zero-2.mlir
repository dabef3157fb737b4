// corpus format: 1
// passes: builtin.module(arith-expand)
// expected: 0
// status: known
// pass: arith-expand
// kind: wrong-result
// actual: -0
// signature: miscompile/arith-expand/pass+arith.maximumf
// variant of: expand-minimum-ignores-sign-of-zero
// wrong on: 22
// found by: fuzzing
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d1)>
module {
  func.func @main() {
    %cst = arith.constant dense<-0.000000e+00> : tensor<1xf32>
    %c0 = arith.constant 0 : index
    %cst_0 = arith.constant dense<0.000000e+00> : tensor<1x1xf32>
    %elementwise = linalg.elementwise kind=#linalg.elementwise_kind<max_signed> indexing_maps = [#map, #map1, #map] ins(%cst_0, %cst : tensor<1x1xf32>, tensor<1xf32>) outs(%cst_0 : tensor<1x1xf32>) -> tensor<1x1xf32>
    %element = tensor.extract %elementwise[%c0, %c0] : tensor<1x1xf32>
    vector.print %element : f32
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-expand)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
