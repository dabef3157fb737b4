// corpus format: 1
// passes: builtin.module(canonicalize)
// expected: 0
// status: known
// pass: canonicalize
// kind: wrong-result
// actual: 1
// signature: miscompile/canonicalize/FoldWaw+masked
// wrong on: 16 17 19 20 21 22
// why: FoldWaw drops the first write although an enclosing vector.mask turns lanes of the second off.
// on main: fixed
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<1> : tensor<1xi32>
    %cst_0 = arith.constant dense<0> : vector<1xi32>
    %cst_1 = arith.constant dense<false> : vector<1xi1>
    %transfer_write = vector.transfer_write %cst_0, %cst[%c0] {in_bounds = [true]} : vector<1xi32>, tensor<1xi32>
    %mask = vector.mask %cst_1 { vector.transfer_write %cst_0, %transfer_write[%c0] {in_bounds = [true]} : vector<1xi32>, tensor<1xi32> } : vector<1xi1> -> tensor<1xi32>
    %element = tensor.extract %mask[%c0] : tensor<1xi32>
    vector.print %element : i32
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
