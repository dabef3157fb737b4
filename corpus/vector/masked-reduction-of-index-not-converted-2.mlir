// corpus format: 1
// passes: builtin.module(convert-vector-to-llvm)
// status: known
// pass: convert-vector-to-llvm
// kind: invalid-ir
// signature: invalid-ir/convert-to-llvm/wrong-type+vector.reduction
// variant of: masked-reduction-of-index-not-converted
// wrong on: 17 19 20 21 22
// found by: fuzzing
module {
  func.func private @f1(%n: index) -> f32 {
    %cst = arith.constant dense<0> : vector<1xindex>
    %cst_0 = arith.constant dense<false> : vector<1xi1>
    %mask = vector.mask %cst_0 { vector.reduction <or>, %cst, %n : vector<1xindex> into index } : vector<1xi1> -> index
    %cast = arith.index_cast %mask : index to i32
    %sitofp = arith.sitofp %cast : i32 to f32
    %mask_1 = vector.mask %cst_0 { vector.yield %sitofp : f32 } : vector<1xi1> -> f32
    return %mask_1 : f32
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
