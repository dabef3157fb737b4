// corpus format: 1
// passes: builtin.module(convert-vector-to-scf)
// status: known
// pass: convert-vector-to-scf
// kind: invalid-ir
// signature: invalid-ir/convert-vector-to-scf/TransferWriteNonPermutationLowering/inferred-mask-type-and-mask-operand-type-don
// wrong on: 17 19 20 21 22
// why: When a transfer_write skips a dimension of its base, the unit dimension for it is appended to the mask, wherever it belongs.
// report: https://github.com/llvm/llvm-project/pull/144893
// on main: open
// found by: fuzzing
#map = affine_map<(d0, d1, d2) -> (d0, d2)>
module {
  memref.global "private" @global3 : memref<2x2x1xi32> = dense<0>
  func.func @main() {
    %cst = arith.constant dense<0> : vector<2x2xi32>
    %c0 = arith.constant 0 : index
    %cst_0 = arith.constant dense<false> : vector<2x2xi1>
    %buffer = memref.get_global @global3 : memref<2x2x1xi32>
    vector.transfer_write %cst, %buffer[%c0, %c0, %c0], %cst_0 {in_bounds = [true, false], permutation_map = #map} : vector<2x2xi32>, memref<2x2x1xi32>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-vector-to-scf)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
