// corpus format: 1
// passes: builtin.module(one-shot-bufferize)
// status: known
// pass: one-shot-bufferize
// kind: compiler-crash
// signature: compiler-crash/one-shot-bufferize/mlir::bufferization::BufferizationOptions::isOpAllowed
// wrong on: 19 20 21 22
// why: MaskOpInterface::bufferize passes the masked op to dynCastBufferizableOp without a test for null, and an empty vector.mask has none.
// on main: open
// found by: fuzzing
module {
  func.func @main() {
    %cst = arith.constant dense<0> : tensor<1x1xi32>
    %cst_0 = arith.constant dense<false> : vector<1xi1>
    %mask = vector.mask %cst_0 { vector.yield %cst : tensor<1x1xi32> } : vector<1xi1> -> tensor<1x1xi32>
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
