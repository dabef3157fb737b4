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
  func.func @f0(%n: index) -> vector<1x1x1xindex> {
    %cst = arith.constant dense<0> : vector<1xindex>
    %cst_0 = arith.constant dense<false> : vector<1xi1>
    %cst_1 = arith.constant dense<0> : vector<1x1xindex>
    %cst_2 = arith.constant dense<0> : vector<1x1x1xindex>
    %mask = vector.mask %cst_0 { vector.reduction <or>, %cst, %n : vector<1xindex> into index } : vector<1xi1> -> index
    %insert = vector.insert %mask, %cst [0] : index into vector<1xindex>
    %insert_3 = vector.insert %insert, %cst_1 [0] : vector<1xindex> into vector<1x1xindex>
    %insert_4 = vector.insert %insert_3, %cst_2 [0] : vector<1x1xindex> into vector<1x1x1xindex>
    return %insert_4 : vector<1x1x1xindex>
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
