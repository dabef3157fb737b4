// corpus format: 1
// passes: builtin.module(ownership-based-buffer-deallocation)
// status: known
// pass: ownership-based-buffer-deallocation
// kind: use-after-free
// signature: use-after-free/ownership-based-buffer-deallocation/pass+cf.br+rank-0+scf.index_switch
// variant of: dealloc-nested-region-in-second-block
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %buffer = memref.alloc() : memref<1x1xi32>
    %index_switch = scf.index_switch %c0 -> memref<1x1xi32> 
    case 4 {
      scf.yield %buffer : memref<1x1xi32>
    }
    default {
      scf.yield %buffer : memref<1x1xi32>
    }
    %buffer_0 = memref.alloc() : memref<i32>
    cf.br ^bb1(%buffer_0 : memref<i32>)
  ^bb1(%buffer_1: memref<i32>):  // pred: ^bb0
    %element = memref.load %index_switch[%c0, %c0] : memref<1x1xi32>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(ownership-based-buffer-deallocation)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
