// corpus format: 1
// passes: builtin.module(one-shot-bufferize)
// expected: 0
// status: known
// pass: one-shot-bufferize
// kind: wrong-result
// actual: 1
// signature: miscompile/one-shot-bufferize/pass+scf.index_switch
// wrong on: 19 20 21 22
// why: scf's YieldOpInterface::getAliasingValues handles scf.if and scf.execute_region but not scf.index_switch. The result is no alias of the yielded tensor, so it is written in place while that tensor is still needed.
// on main: open
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %c1_i32 = arith.constant 1 : i32
    %cst = arith.constant dense<0> : tensor<1xi32>
    %c0_i32 = arith.constant 0 : i32
    %filled = linalg.fill ins(%c0_i32 : i32) outs(%cst : tensor<1xi32>) -> tensor<1xi32>
    %index_switch = scf.index_switch %c0 -> tensor<1xi32> 
    case -1 {
      scf.yield %filled : tensor<1xi32>
    }
    case 3 {
      scf.yield %filled : tensor<1xi32>
    }
    default {
      scf.yield %filled : tensor<1xi32>
    }
    %insert = tensor.insert %c1_i32 into %index_switch[%c0] : tensor<1xi32>
    %element = tensor.extract %filled[%c0] : tensor<1xi32>
    vector.print %element : i32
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
