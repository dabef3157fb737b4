// corpus format: 1
// passes: builtin.module(convert-to-emitc)
// status: known
// pass: convert-to-emitc
// kind: invalid-ir
// signature: invalid-ir/convert-to-emitc/the-emitted-code-does-not-compile-as-Cpp-narrowing-conversion
// wrong on: 21 22
// why: A negative case of scf.index_switch becomes a case of a switch on size_t, which C++ rejects as narrowing.
// found by: fuzzing
module {
  func.func private @f1() {
    %c0 = arith.constant 0 : index
    scf.index_switch %c0 
    case -1 {
      scf.yield
    }
    default {
    }
    return
  }
  func.func @main() {
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-to-emitc)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1",
      oracles: "steps,emitc"
    }
  }
#-}
