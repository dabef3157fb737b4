// corpus format: 1
// passes: builtin.module(canonicalize{top-down=false})
// status: known
// pass: canonicalize
// kind: compiler-crash
// signature: compiler-crash/canonicalize/ToElementsOfBroadcast
// intermittent: yes
// variant of: extract-strided-slice-fold-with-few-offsets
// wrong on: 21 22
// found by: fuzzing
module {
  func.func @f1(%buffer: memref<3x3xf32>) {
    %cst = arith.constant dense<0.000000e+00> : vector<1x1x2xf32>
    %broadcast = vector.broadcast %cst : vector<1x1x2xf32> to vector<1x1x2xf32>
    %cst_0 = arith.constant dense<0.000000e+00> : vector<2x1x2xf32>
    %insert_strided_slice = vector.insert_strided_slice %broadcast, %cst_0 {offsets = [1, 0, 0], strides = [1, 1, 1]} : vector<1x1x2xf32> into vector<2x1x2xf32>
    %cst_1 = arith.constant dense<0.000000e+00> : vector<2x1x3xf32>
    %insert_strided_slice_2 = vector.insert_strided_slice %insert_strided_slice, %cst_1 {offsets = [0, 0, 1], strides = [1, 1, 1]} : vector<2x1x2xf32> into vector<2x1x3xf32>
    %extract_strided_slice = vector.extract_strided_slice %insert_strided_slice_2 {offsets = [1], sizes = [1], strides = [1]} : vector<2x1x3xf32> to vector<1x1x3xf32>
    %to_elements:3 = vector.to_elements %extract_strided_slice : vector<1x1x3xf32>
    affine.store %to_elements#2, %buffer[0, 0] : memref<3x3xf32>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize{top-down=false})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
