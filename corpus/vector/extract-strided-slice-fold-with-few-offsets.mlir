// corpus format: 1
// passes: builtin.module(convert-vector-to-scf)
// expected: ( ( ( 1 0 0 ) ( 1 0 0 ) ( 1 0 0 ) ) ( ( 1 0 0 ) ( 1 0 0 ) ( 1 0 0 ) ) )
// status: known
// pass: convert-vector-to-scf
// kind: wrong-result
// actual: ( ( ( 0 0 0 ) ( 0 0 0 ) ( 0 0 0 ) ) ( ( 0 0 0 ) ( 0 0 0 ) ( 0 0 0 ) ) )
// signature: miscompile/canonicalize/fold-of-vector.extract_strided_slice
// wrong on: 16 17 19 20 21 22
// why: foldExtractStridedOpFromInsertChain checks only the dimensions that the extract_strided_slice lists. It takes the trailing ones to be covered by the inserted vector, even if that is narrower.
// on main: open
// found by: fuzzing
module {
  func.func @main() {
    %cst = arith.constant dense<0> : vector<2x4x2xi32>
    %cst_0 = arith.constant dense<1> : vector<2x4x3xi32>
    %insert_strided_slice = vector.insert_strided_slice %cst, %cst_0 {offsets = [0, 0, 1], strides = [1, 1, 1]} : vector<2x4x2xi32> into vector<2x4x3xi32>
    %extract_strided_slice = vector.extract_strided_slice %insert_strided_slice {offsets = [0, 1], sizes = [2, 3], strides = [1, 1]} : vector<2x4x3xi32> to vector<2x3x3xi32>
    vector.print %extract_strided_slice : vector<2x3x3xi32>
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
