// corpus format: 1
// passes: builtin.module(convert-vector-to-llvm{vector-transpose-lowering=llvmintr})
// status: known
// pass: convert-vector-to-llvm
// kind: invalid-ir
// signature: invalid-ir/convert-to-llvm/TransposeOpToMatrixTransposeOpLowering/wrong-type+of-index+vector.transpose
// wrong on: 22
// why: The lowering to LLVM's matrix transpose passes a vector of index without converting it.
// found by: fuzzing
module {
  func.func private @f1() -> vector<2x2xindex> {
    %cst = arith.constant dense<[[0, 1], [2, 3]]> : vector<2x2xindex>
    %transpose = vector.transpose %cst, [1, 0] : vector<2x2xindex> to vector<2x2xindex>
    return %transpose : vector<2x2xindex>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-vector-to-llvm{vector-transpose-lowering=llvmintr})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
