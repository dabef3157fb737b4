// corpus format: 1
// passes: builtin.module(convert-to-llvm)
// status: known
// pass: convert-to-llvm
// kind: invalid-ir
// signature: invalid-ir/convert-to-llvm/wrong-type+vector.from_elements+vector.to_elements
// wrong on: 21 22
// why: The pattern for vector.to_elements extracts from its operand as from a vector of one dimension, and only convert-vector-to-llvm unrolls it first.
// found by: fuzzing
module {
  func.func @main() {
    %cst = arith.constant dense<0> : vector<3x3xi32>
    %to_elements:9 = vector.to_elements %cst : vector<3x3xi32>
    %from_elements = vector.from_elements %to_elements#0, %to_elements#1, %to_elements#8, %to_elements#3, %to_elements#4, %to_elements#5, %to_elements#6 : vector<1x7x1xi32>
    return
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
