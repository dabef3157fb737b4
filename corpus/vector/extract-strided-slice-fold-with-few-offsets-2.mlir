// corpus format: 1
// passes: builtin.module(convert-vector-to-scf)
// expected: valid IR
// status: known
// pass: convert-vector-to-scf
// kind: invalid-ir
// signature: miscompile/canonicalize/fold-of-vector.extract_strided_slice+of-index
// variant of: extract-strided-slice-fold-with-few-offsets
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func private @f0(%vector: vector<2x1x2xindex>) -> vector<1x2x2xindex> {
    %cst = arith.constant dense<0> : vector<2x2x2xindex>
    %insert_strided_slice = vector.insert_strided_slice %vector, %cst {offsets = [0, 1, 0], strides = [1, 1, 1]} : vector<2x1x2xindex> into vector<2x2x2xindex>
    %extract_strided_slice = vector.extract_strided_slice %insert_strided_slice {offsets = [1], sizes = [1], strides = [1]} : vector<2x2x2xindex> to vector<1x2x2xindex>
    return %extract_strided_slice : vector<1x2x2xindex>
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
