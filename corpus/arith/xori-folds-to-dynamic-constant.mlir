// corpus format: 1
// passes: builtin.module(sccp)
// status: known
// pass: sccp
// kind: invalid-ir
// signature: miscompile/canonicalize/fold-of-arith.xori+dynamic
// wrong on: 22
// why: x ^ x, like a comparison of x with itself, folds to a constant of the operand's shape, which is malformed if that is dynamic.
// report: https://github.com/llvm/llvm-project/pull/212072
// on main: fixed https://github.com/llvm/llvm-project/pull/212072
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %alloc_tensor = bufferization.alloc_tensor(%c0) : tensor<?xi32>
    %xori = arith.xori %alloc_tensor, %alloc_tensor : tensor<?xi32>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(sccp)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
