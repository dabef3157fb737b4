// corpus format: 1
// passes: builtin.module(canonicalize)
// expected: 0
// status: known
// pass: canonicalize
// kind: invalid-ir
// signature: miscompile/canonicalize/SubISubILHSRHSLHS+dynamic
// variant of: xori-folds-to-dynamic-constant
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    %empty = tensor.empty(%c1) : tensor<1x?xi32>
    %filled = linalg.fill ins(%c0_i32 : i32) outs(%empty : tensor<1x?xi32>) -> tensor<1x?xi32>
    %difference = arith.subi %filled, %filled : tensor<1x?xi32>
    %difference_0 = arith.subi %difference, %filled : tensor<1x?xi32>
    %element = tensor.extract %difference_0[%c0, %c0] : tensor<1x?xi32>
    vector.print %element : i32
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
