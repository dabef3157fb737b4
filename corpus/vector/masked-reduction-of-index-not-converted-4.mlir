// corpus format: 1
// passes: builtin.module(convert-vector-to-llvm)
// status: known
// pass: convert-vector-to-llvm
// kind: invalid-ir
// signature: invalid-ir/convert-to-llvm/wrong-type+vector.reduction
// variant of: masked-reduction-of-index-not-converted
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func private @f2(%n: index) -> vector<1x2x2xindex> {
    %cst = arith.constant dense<0> : vector<4xindex>
    %cst_0 = arith.constant dense<0> : vector<1x4xindex>
    %cst_1 = arith.constant dense<false> : vector<4xi1>
    %mask = vector.mask %cst_1 { vector.reduction <maxui>, %cst, %n : vector<4xindex> into index } : vector<4xi1> -> index
    %insert = vector.insert %mask, %cst [0] : index into vector<4xindex>
    %insert_strided_slice = vector.insert_strided_slice %insert, %cst_0 {offsets = [0, 0], strides = [1]} : vector<4xindex> into vector<1x4xindex>
    %extract_strided_slice = vector.extract_strided_slice %insert_strided_slice {offsets = [0, 2], sizes = [1, 2], strides = [1, 1]} : vector<1x4xindex> to vector<1x2xindex>
    %broadcast = vector.broadcast %extract_strided_slice : vector<1x2xindex> to vector<1x2x2xindex>
    return %broadcast : vector<1x2x2xindex>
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
