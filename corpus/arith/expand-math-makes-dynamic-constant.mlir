// corpus format: 1
// passes: builtin.module(math-expand-ops)
// status: known
// pass: math-expand-ops
// kind: invalid-ir
// signature: invalid-ir/math-expand-ops/pattern-of-math.ctlz/elements-literal-type-must-have-static-shape
// wrong on: 22
// why: The expansion builds constants of the operand's type, which are malformed if its shape is dynamic.
// report: https://github.com/llvm/llvm-project/issues/203753
// found by: fuzzing
module {
  func.func private @f3(%tensor: tensor<?xi32>) {
    return
  }
  func.func @main() {
    %c0 = arith.constant 0 : index
    %empty = tensor.empty(%c0) : tensor<?xi32>
    %ctlz = math.ctlz %empty : tensor<?xi32>
    call @f3(%ctlz) : (tensor<?xi32>) -> ()
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(math-expand-ops)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
