// corpus format: 1
// passes: builtin.module(convert-vector-to-llvm)
// status: known
// pass: convert-vector-to-llvm
// kind: invalid-ir
// signature: invalid-ir/convert-to-llvm/wrong-type+vector.reduction
// variant of: masked-reduction-of-index-not-converted
// wrong on: 19 20 21 22
// found by: fuzzing
module {
  func.func private @f0(%n: index) -> vector<2x2xindex> {
    %cst = arith.constant dense<0> : vector<2x2xindex>
    %cst_0 = arith.constant dense<false> : vector<2xi1>
    %cst_1 = arith.constant dense<0> : vector<2xindex>
    %mask = vector.mask %cst_0 { vector.reduction <mul>, %cst_1, %n : vector<2xindex> into index } : vector<2xi1> -> index
    %from_elements = vector.from_elements %mask : vector<1xindex>
    %insert_strided_slice = vector.insert_strided_slice %from_elements, %cst {offsets = [1, 0], strides = [1]} : vector<1xindex> into vector<2x2xindex>
    return %insert_strided_slice : vector<2x2xindex>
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
