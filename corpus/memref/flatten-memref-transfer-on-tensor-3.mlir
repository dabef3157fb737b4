// corpus format: 1
// passes: builtin.module(flatten-memref)
// expected: 0
// status: known
// pass: flatten-memref
// kind: compiler-crash
// signature: compiler-crash/flatten-memref/mlir::MemRefLayoutAttrInterface::isIdentity
// variant of: flatten-memref-transfer-on-tensor
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<0.000000e+00> : tensor<1x1x1x1x3xf64>
    %cst_0 = arith.constant dense<false> : vector<1x3x1x1x3xi1>
    %cst_1 = arith.constant dense<0.000000e+00> : vector<1x3x1x1x3xf64>
    %mask = vector.mask %cst_0 { vector.transfer_write %cst_1, %cst[%c0, %c0, %c0, %c0, %c0] {in_bounds = [true, true, true, true, true]} : vector<1x3x1x1x3xf64>, tensor<1x1x1x1x3xf64> } : vector<1x3x1x1x3xi1> -> tensor<1x1x1x1x3xf64>
    %element = tensor.extract %mask[%c0, %c0, %c0, %c0, %c0] : tensor<1x1x1x1x3xf64>
    vector.print %element : f64
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(flatten-memref)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
