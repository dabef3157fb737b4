// corpus format: 1
// passes: builtin.module(convert-to-emitc,form-expressions)
// status: known
// pass: form-expressions
// kind: invalid-ir
// signature: invalid-ir/form-expressions/the-emitted-code-does-not-compile-as-Cpp-narrowing-conversion
// variant of: emitc-inlined-constant-loses-type
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %cst = arith.constant 0.000000e+00 : f32
    %index_switch = scf.index_switch %c0 -> f32 
    case 13 {
      scf.yield %cst : f32
    }
    case 9223372036854775805 {
      scf.yield %cst : f32
    }
    default {
      scf.yield %cst : f32
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-to-emitc,form-expressions)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1",
      oracles: "steps,emitc"
    }
  }
#-}
