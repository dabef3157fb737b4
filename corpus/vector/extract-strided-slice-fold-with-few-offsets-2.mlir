// corpus format: 1
// passes: builtin.module(math-expand-ops)
// expected: ( ( ( 0 0 0 ) ( 0 0 0 ) ( 0 0 0 ) ) ( ( 0 0 0 ) ( 0 0 0 ) ( 0 0 0 ) ) )
// status: known
// pass: math-expand-ops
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
    vector.print %extract_strided_slice : vector<2x3x3xi32>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(math-expand-ops)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
