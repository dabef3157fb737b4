// corpus format: 1
// passes: builtin.module(convert-elementwise-to-linalg)
// status: known
// pass: convert-elementwise-to-linalg
// kind: invalid-ir
// signature: miscompile/canonicalize/fold-of-arith.cmpi+dynamic
// variant of: xori-folds-to-dynamic-constant
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %empty = tensor.empty(%c0) : tensor<?x1xi32>
    %condition = arith.cmpi ult, %empty, %empty : tensor<?x1xi32>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-elementwise-to-linalg)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
