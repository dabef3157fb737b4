// corpus format: 1
// passes: builtin.module(eliminate-empty-tensors)
// status: known
// pass: eliminate-empty-tensors
// kind: compiler-crash
// signature: compiler-crash/eliminate-empty-tensors/stack-overflow
// variant of: bufferize-recurses-through-block-loop
// wrong on: 19 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<0.000000e+00> : tensor<1x1xf32>
    %false = arith.constant false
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
      pipeline: "builtin.module(eliminate-empty-tensors)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
