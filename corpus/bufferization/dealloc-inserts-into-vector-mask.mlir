// corpus format: 1
// passes: builtin.module(ownership-based-buffer-deallocation)
// status: known
// pass: ownership-based-buffer-deallocation
// kind: invalid-ir
// signature: invalid-ir/ownership-based-buffer-deallocation/expects-only-one-operation-to-mask
// wrong on: 19 20 21 22
// why: The pass creates ops for ownership in the region of a vector.mask, which may hold only one op.
// report: https://github.com/llvm/llvm-project/issues/99662
// on main: open
// found by: fuzzing
module {
  func.func private @f2(%buffer: memref<1xf32>) {
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<0.000000e+00> : vector<1xf32>
    %cst_0 = arith.constant dense<false> : vector<1xi1>
    vector.mask %cst_0 { vector.transfer_write %cst, %buffer[%c0] {in_bounds = [true]} : vector<1xf32>, memref<1xf32> } : vector<1xi1>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(ownership-based-buffer-deallocation)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
