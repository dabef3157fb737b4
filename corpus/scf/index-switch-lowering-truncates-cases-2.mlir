// corpus format: 1
// passes: builtin.module(convert-vector-to-llvm)
// expected: 0
// status: known
// pass: llvm-back-end
// kind: invalid-ir
// signature: invalid-ir/llvm-back-end/the-translation-to-LLVM-IR-fails-Duplicate-integer-as-switch
// variant of: index-switch-lowering-truncates-cases
// wrong on: 20 21 22
// found by: fuzzing
module {
  func.func private @f1(%x: i32, %buffer: memref<1xi32>) {
    %c0 = arith.constant 0 : index
    scf.index_switch %c0 
    case 9223372036854775805 {
      scf.yield
    }
    case -9223372036854775807 {
      scf.yield
    }
    case 1 {
      scf.yield
    }
    default {
      memref.store %x, %buffer[%c0] : memref<1xi32>
    }
    return
  }
  func.func @main() {
    %c0_i32 = arith.constant 0 : i32
    vector.print %c0_i32 : i32
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-vector-to-llvm)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
