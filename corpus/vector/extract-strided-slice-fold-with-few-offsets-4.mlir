// corpus format: 1
// passes: builtin.module(func.func(lower-vector-to-from-elements-to-shuffle-tree))
// expected: ( 0 0 )
// status: known
// pass: lower-vector-to-from-elements-to-shuffle-tree
// kind: invalid-ir
// signature: invalid-ir/canonicalize/fold-of-vector.extract_strided_slice
// variant of: extract-strided-slice-fold-with-few-offsets
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %cst = arith.constant dense<0> : vector<2x4x1xi32>
    %interleave = vector.interleave %cst, %cst : vector<2x4x1xi32> -> vector<2x4x2xi32>
    %cst_0 = arith.constant dense<0> : vector<2x4x3xi32>
    %insert_strided_slice = vector.insert_strided_slice %interleave, %cst_0 {offsets = [0, 0, 1], strides = [1, 1, 1]} : vector<2x4x2xi32> into vector<2x4x3xi32>
    %extract_strided_slice = vector.extract_strided_slice %insert_strided_slice {offsets = [0, 1], sizes = [2, 3], strides = [1, 1]} : vector<2x4x3xi32> to vector<2x3x3xi32>
    %extract_strided_slice_1 = vector.extract_strided_slice %extract_strided_slice {offsets = [0, 0, 1], sizes = [1, 1, 2], strides = [1, 1, 1]} : vector<2x3x3xi32> to vector<1x1x2xi32>
    %cst_2 = arith.constant dense<0> : vector<1x1x3xi32>
    %insert_strided_slice_3 = vector.insert_strided_slice %extract_strided_slice_1, %cst_2 {offsets = [0, 0, 0], strides = [1, 1, 1]} : vector<1x1x2xi32> into vector<1x1x3xi32>
    %to_elements:3 = vector.to_elements %insert_strided_slice_3 : vector<1x1x3xi32>
    %from_elements = vector.from_elements %to_elements#1, %to_elements#2 : vector<2xi32>
    vector.print %from_elements : vector<2xi32>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(lower-vector-to-from-elements-to-shuffle-tree))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
