// corpus format: 1
// passes: builtin.module(arith-expand)
// status: known
// pass: arith-expand
// kind: invalid-ir
// signature: invalid-ir/arith-expand/elements-literal-type-must-have-static-shape
// wrong on: 22
// why: The expansion of a division builds constants of the operand type, which are malformed if its shape is dynamic.
// report: https://github.com/llvm/llvm-project/issues/206091
// on main: open
// found by: fuzzing
module {
  func.func @main() {
    %c1 = arith.constant 1 : index
    %empty = tensor.empty(%c1) : tensor<?x1xi32>
    %cst = arith.constant dense<1> : tensor<1x1xi32>
    %cast = tensor.cast %cst : tensor<1x1xi32> to tensor<?x1xi32>
    %ceildivui = arith.ceildivui %empty, %cast : tensor<?x1xi32>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-expand)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
