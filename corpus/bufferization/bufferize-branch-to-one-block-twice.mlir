// corpus format: 1
// passes: builtin.module(one-shot-bufferize)
// status: known
// pass: one-shot-bufferize
// kind: invalid-ir
// signature: invalid-ir/one-shot-bufferize/wrong-type+branch+conditional
// wrong on: 22
// why: Only the first edge of a branch gets buffer operands when both lead to the same block.
// report: https://github.com/llvm/llvm-project/pull/214368
// on main: fixed https://github.com/llvm/llvm-project/pull/214368
// found by: fuzzing
module {
  func.func @main() {
    %false = arith.constant false
    %cst = arith.constant dense<0> : tensor<1xi32>
    scf.execute_region no_inline {
      cf.cond_br %false, ^bb1(%cst : tensor<1xi32>), ^bb1(%cst : tensor<1xi32>)
    ^bb1(%tensor: tensor<1xi32>):  // 2 preds: ^bb0, ^bb0
      scf.yield
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
