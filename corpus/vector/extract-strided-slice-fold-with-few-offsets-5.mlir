// corpus format: 1
// passes: builtin.module(convert-vector-to-llvm)
// status: known
// pass: convert-vector-to-llvm
// kind: invalid-ir
// signature: invalid-ir/convert-to-llvm/wrong-type+vector.extract_strided_slice+vector.insert_strided_slice
// variant of: extract-strided-slice-fold-with-few-offsets
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant dense<0.000000e+00> : vector<3x4xf32>
    %broadcast = vector.broadcast %cst : f32 to vector<3x3xf32>
    %insert_strided_slice = vector.insert_strided_slice %broadcast, %cst_0 {offsets = [0, 1], strides = [1, 1]} : vector<3x3xf32> into vector<3x4xf32>
    %extract_strided_slice = vector.extract_strided_slice %insert_strided_slice {offsets = [0], sizes = [2], strides = [1]} : vector<3x4xf32> to vector<2x4xf32>
    vector.print %extract_strided_slice : vector<2x4xf32>
    cf.br ^bb1
  ^bb1:  // 2 preds: ^bb0, ^bb1
    cf.br ^bb1
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-vector-to-llvm)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
