// corpus format: 1
// passes: builtin.module(one-shot-bufferize)
// expected: 0
// status: known
// pass: one-shot-bufferize
// kind: uninitialized-read
// signature: miscompile/one-shot-bufferize/pass+linalg.generic+permuted+uninitialized-read+vector.transfer_write
// variant of: bufferize-transfer-write-of-lower-rank
// wrong on: 17 19 20 21 22
// found by: fuzzing
#map = affine_map<(d0, d1, d2) -> (d2, d0)>
#map1 = affine_map<(d0) -> (d0)>
module {
  func.func @main() {
    %cst = arith.constant dense<0> : tensor<2xi32>
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %cst_0 = arith.constant dense<0> : tensor<2x2x2xi32>
    %cst_1 = arith.constant dense<0> : vector<2x2xi32>
    %transfer_write = vector.transfer_write %cst_1, %cst_0[%c0, %c0, %c0] {in_bounds = [false, true], permutation_map = #map} : vector<2x2xi32>, tensor<2x2x2xi32>
    %generic = linalg.generic {indexing_maps = [#map1], iterator_types = ["parallel"]} outs(%cst : tensor<2xi32>) {
    ^bb0(%out: i32):
      %element_2 = tensor.extract %transfer_write[%c1, %c1, %c1] : tensor<2x2x2xi32>
      linalg.yield %element_2 : i32
    } -> tensor<2xi32>
    %element = tensor.extract %generic[%c0] : tensor<2xi32>
    vector.print %element : i32
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
