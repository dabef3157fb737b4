// corpus format: 1
// passes: builtin.module(linalg-fuse-elementwise-ops)
// expected: 1
// status: known
// pass: linalg-fuse-elementwise-ops
// kind: data-race
// signature: miscompile/linalg-fuse-elementwise-ops/FuseElementwiseOps+linalg.generic
// wrong on: 19 20 21 22
// why: A producer that reads its output is fused into a consumer with more loops, and then updates each element several times.
// on main: open
// found by: fuzzing
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0, d1) -> (d0)>
#map2 = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @main() {
    %cst = arith.constant dense<0> : tensor<2x2xi32>
    %c1 = arith.constant 1 : index
    %cst_0 = arith.constant dense<-1> : tensor<2xi32>
    %generic = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_0 : tensor<2xi32>) outs(%cst_0 : tensor<2xi32>) {
    ^bb0(%in: i32, %out: i32):
      %product = arith.muli %in, %out : i32
      linalg.yield %product : i32
    } -> tensor<2xi32>
    %generic_1 = linalg.generic {indexing_maps = [#map1, #map2], iterator_types = ["parallel", "parallel"]} ins(%generic : tensor<2xi32>) outs(%cst : tensor<2x2xi32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %in : i32
    } -> tensor<2x2xi32>
    %element = tensor.extract %generic_1[%c1, %c1] : tensor<2x2xi32>
    vector.print %element : i32
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(linalg-fuse-elementwise-ops)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
