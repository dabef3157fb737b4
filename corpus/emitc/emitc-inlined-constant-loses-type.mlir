// corpus format: 1
// passes: builtin.module(convert-arith-to-emitc,form-expressions,convert-to-emitc)
// status: known
// pass: form-expressions
// kind: wrong-result
// actual: 0
// signature: miscompile/form-expressions/pass+conditional
// wrong on: 22
// why: A constant of type size_t is inlined as a bare literal, which is an int, so a switch on it truncates its cases.
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    scf.index_switch %c0 
    case 4294967296 {
      vector.print %c0_0 : index
      scf.yield
    }
    case -256 {
      scf.yield
    }
    default {
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-arith-to-emitc,form-expressions,convert-to-emitc)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1",
      oracles: "steps,emitc"
    }
  }
#-}
