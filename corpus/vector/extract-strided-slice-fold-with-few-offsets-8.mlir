// corpus format: 1
// passes: builtin.module(canonicalize{top-down=false})
// status: known
// pass: canonicalize
// kind: invalid-ir
// signature: invalid-ir/canonicalize/dimension-mismatch
// variant of: extract-strided-slice-fold-with-few-offsets
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func private @f0() {
    %cst = arith.constant dense<[[[0, 1], [2, 3]], [[4, 5], [6, 7]], [[8, 9], [10, 11]], [[12, 13], [14, 15]]]> : vector<4x2x2xi32>
    %broadcast = vector.broadcast %cst : vector<4x2x2xi32> to vector<4x2x2xi32>
    %cst_0 = arith.constant dense<0> : vector<4x2x3xi32>
    %insert_strided_slice = vector.insert_strided_slice %broadcast, %cst_0 {offsets = [0, 0, 0], strides = [1, 1, 1]} : vector<4x2x2xi32> into vector<4x2x3xi32>
    %extract_strided_slice = vector.extract_strided_slice %insert_strided_slice {offsets = [2], sizes = [2], strides = [1]} : vector<4x2x3xi32> to vector<2x2x3xi32>
    vector.print %extract_strided_slice : vector<2x2x3xi32>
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
