// corpus format: 1
// passes: builtin.module(one-shot-bufferize{bufferize-function-boundaries=true})
// status: known
// pass: one-shot-bufferize
// kind: compiler-crash
// signature: compiler-crash/one-shot-bufferize/stack-overflow
// wrong on: 19 20 21 22
// why: defaultResultBufferizesToMemoryWrite follows the operands of scf.index_switch through a loop of blocks back to the op's own result, and calls itself for that result without end.
// on main: open
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %false = arith.constant false
    %cst = arith.constant dense<0.000000e+00> : tensor<1x1xf32>
    cf.br ^bb1(%cst : tensor<1x1xf32>)
  ^bb1(%tensor: tensor<1x1xf32>):  // 2 preds: ^bb0, ^bb2
    cf.cond_br %false, ^bb2, ^bb3
  ^bb2:  // pred: ^bb1
    %index_switch = scf.index_switch %c0 -> tensor<1x1xf32> 
    case 3 {
      scf.yield %tensor : tensor<1x1xf32>
    }
    case -1 {
      scf.yield %cst : tensor<1x1xf32>
    }
    default {
      scf.yield %cst : tensor<1x1xf32>
    }
    cf.br ^bb1(%index_switch : tensor<1x1xf32>)
  ^bb3:  // pred: ^bb1
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries=true})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
