// corpus format: 1
// passes: builtin.module(convert-to-llvm)
// status: known
// pass: convert-to-llvm
// kind: invalid-ir
// signature: invalid-ir/convert-to-llvm/wrong-type+vector.to_elements
// variant of: to-elements-of-rank-two-not-lowered
// wrong on: 21 22
// found by: fuzzing
module {
  func.func private @f1() -> index {
    %cst = arith.constant dense<0> : vector<1x4xindex>
    %to_elements:4 = vector.to_elements %cst : vector<1x4xindex>
    return %to_elements#3 : index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-to-llvm)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
