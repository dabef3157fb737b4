// corpus format: 1
// passes: builtin.module(cse)
// expected: 0
// status: known
// pass: cse
// kind: wrong-result
// actual: 1
// signature: miscompile/cse/pass+masked+vector.transfer_write
// variant of: cse-replaces-masked-op
// wrong on: 17 19 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %cst = arith.constant dense<false> : vector<1xi1>
    %c0 = arith.constant 0 : index
    %cst_0 = arith.constant dense<1> : vector<1xi32>
    %cst_1 = arith.constant dense<0> : tensor<1xi32>
    %transfer_write = vector.transfer_write %cst_0, %cst_1[%c0] {in_bounds = [true]} : vector<1xi32>, tensor<1xi32>
    %mask = vector.mask %cst { vector.transfer_write %cst_0, %cst_1[%c0] {in_bounds = [true]} : vector<1xi32>, tensor<1xi32> } : vector<1xi1> -> tensor<1xi32>
    %mask_2 = vector.mask %cst { vector.yield %transfer_write : tensor<1xi32> } : vector<1xi1> -> tensor<1xi32>
    %element = tensor.extract %mask[%c0] : tensor<1xi32>
    vector.print %element : i32
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(cse)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
