// corpus format: 1
// passes: builtin.module(one-shot-bufferize)
// status: known
// pass: one-shot-bufferize
// kind: write-to-constant
// signature: write-to-constant/one-shot-bufferize/pass+scf.index_switch
// variant of: bufferize-misses-alias-of-switch
// wrong on: 19 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %cst = arith.constant 0.000000e+00 : f32
    %index_switch = scf.index_switch %c0 -> tensor<1xf32> 
    default {
      %cst_0 = arith.constant dense<0.000000e+00> : tensor<1xf32>
      scf.yield %cst_0 : tensor<1xf32>
    }
    %insert = tensor.insert %cst into %index_switch[%c0] : tensor<1xf32>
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
