// corpus format: 1
// passes: builtin.module(one-shot-bufferize)
// expected: 0
// status: known
// pass: one-shot-bufferize
// kind: uninitialized-read
// signature: miscompile/one-shot-bufferize/pass+masked+permuted+uninitialized-read+vector.transfer_write
// variant of: bufferize-masked-transfer-write
// wrong on: 22
// found by: fuzzing
#map = affine_map<(d0, d1) -> (d0)>
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<0> : tensor<1x1xi32>
    %cst_0 = arith.constant dense<0> : vector<1xi32>
    %cst_1 = arith.constant dense<false> : vector<1xi1>
    %transfer_write = vector.transfer_write %cst_0, %cst[%c0, %c0], %cst_1 {in_bounds = [true], permutation_map = #map} : vector<1xi32>, tensor<1x1xi32>
    %element = tensor.extract %transfer_write[%c0, %c0] : tensor<1x1xi32>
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
