// corpus format: 1
// passes: builtin.module(one-shot-bufferize)
// status: known
// pass: one-shot-bufferize
// kind: write-to-constant
// signature: write-to-constant/one-shot-bufferize/pass+of-index+scf.index_switch+vector.scatter
// variant of: bufferize-misses-alias-of-switch
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %cst = arith.constant dense<0> : vector<1xindex>
    %c0 = arith.constant 0 : index
    %cst_0 = arith.constant dense<0> : tensor<1xindex>
    %cst_1 = arith.constant dense<true> : vector<1xi1>
    %index_switch = scf.index_switch %c0 -> tensor<1xindex> 
    case 4 {
      scf.yield %cst_0 : tensor<1xindex>
    }
    case 16 {
      scf.yield %cst_0 : tensor<1xindex>
    }
    case 9 {
      scf.yield %cst_0 : tensor<1xindex>
    }
    default {
      scf.yield %cst_0 : tensor<1xindex>
    }
    %scatter = vector.scatter %index_switch[%c0] [%cst], %cst_1, %cst : tensor<1xindex>, vector<1xindex>, vector<1xi1>, vector<1xindex> -> tensor<1xindex>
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
