// corpus format: 1
// passes: builtin.module(convert-arith-to-llvm)
// status: known
// pass: convert-arith-to-llvm
// kind: invalid-ir
// signature: miscompile/canonicalize/fold-of-vector.extract_strided_slice
// variant of: extract-strided-slice-fold-with-few-offsets
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func @kernel(%vector: vector<2x4x2xi32>) {
    %cst = arith.constant dense<0> : vector<2x4x3xi32>
    %insert_strided_slice = vector.insert_strided_slice %vector, %cst {offsets = [0, 0, 1], strides = [1, 1, 1]} : vector<2x4x2xi32> into vector<2x4x3xi32>
    %extract_strided_slice = vector.extract_strided_slice %insert_strided_slice {offsets = [0, 1], sizes = [2, 3], strides = [1, 1]} : vector<2x4x3xi32> to vector<2x3x3xi32>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-arith-to-llvm)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
