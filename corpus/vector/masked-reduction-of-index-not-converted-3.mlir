// corpus format: 1
// passes: builtin.module(convert-vector-to-llvm)
// expected: ( 1 )
// status: known
// pass: convert-vector-to-llvm
// kind: invalid-ir
// signature: invalid-ir/convert-to-llvm/wrong-type+vector.outerproduct+vector.reduction
// variant of: masked-reduction-of-index-not-converted
// wrong on: 17 19 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %cst = arith.constant dense<1> : vector<1xindex>
    %cst_0 = arith.constant dense<false> : vector<1xi1>
    %c0 = arith.constant 0 : index
    %cst_1 = arith.constant dense<true> : vector<1xi1>
    %mask = vector.mask %cst_0 { vector.reduction <maxsi>, %cst, %c0 : vector<1xindex> into index } : vector<1xi1> -> index
    %mask_2 = vector.mask %cst_1 { vector.outerproduct %cst, %mask, %cst {kind = #vector.kind<maxsi>} : vector<1xindex>, index } : vector<1xi1> -> vector<1xindex>
    vector.print %mask_2 : vector<1xindex>
    return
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
