// corpus format: 1
// passes: builtin.module(one-shot-bufferize)
// status: known
// pass: one-shot-bufferize
// kind: data-race
// signature: data-race/one-shot-bufferize/scf.index_switch
// variant of: bufferize-misses-alias-of-switch
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c2 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    %empty = tensor.empty(%c2) : tensor<?xi32>
    scf.forall (%i) in (%c2) {
      %index_switch = scf.index_switch %c0 -> tensor<?xi32> 
      case 1 {
        %alloc_tensor = bufferization.alloc_tensor(%c2) : tensor<?xi32>
        %filled = linalg.fill ins(%c0_i32 : i32) outs(%alloc_tensor : tensor<?xi32>) -> tensor<?xi32>
        scf.yield %filled : tensor<?xi32>
      }
      default {
        scf.yield %empty : tensor<?xi32>
      }
      %insert = tensor.insert %c0_i32 into %index_switch[%c0] : tensor<?xi32>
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
