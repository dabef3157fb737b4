// corpus format: 1
// passes: builtin.module(func.func(canonicalize))
// status: known
// pass: canonicalize
// kind: compiler-crash
// signature: compiler-crash/canonicalize/mlir::getI64SubArray
// variant of: extract-strided-slice-fold-with-few-offsets
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func @f1() {
    %cst = arith.constant dense<[0.000000e+00, 1.000000e+00, 2.000000e+00]> : vector<3xf32>
    %cst_0 = arith.constant dense<0.000000e+00> : vector<4x1x5xf32>
    %broadcast = vector.broadcast %cst : vector<3xf32> to vector<1x3xf32>
    %broadcast_1 = vector.broadcast %broadcast : vector<1x3xf32> to vector<4x1x3xf32>
    %insert_strided_slice = vector.insert_strided_slice %broadcast_1, %cst_0 {offsets = [0, 0, 2], strides = [1, 1, 1]} : vector<4x1x3xf32> into vector<4x1x5xf32>
    %extract_strided_slice = vector.extract_strided_slice %insert_strided_slice {offsets = [1], sizes = [3], strides = [1]} : vector<4x1x5xf32> to vector<3x1x5xf32>
    %broadcast_2 = vector.broadcast %extract_strided_slice : vector<3x1x5xf32> to vector<3x1x5xf32>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(canonicalize))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
