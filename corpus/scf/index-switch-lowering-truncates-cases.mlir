// corpus format: 1
// passes: builtin.module(convert-scf-to-cf)
// status: known
// pass: convert-scf-to-cf
// kind: wrong-result
// actual: 0
// signature: miscompile/convert-scf-to-cf/pass+scf.index_switch
// wrong on: 19 20 21 22
// why: The lowering to cf.switch keeps only 32 bits of the index and of the cases.
// report: https://github.com/llvm/llvm-project/issues/111589
// on main: fixed https://github.com/llvm/llvm-project/pull/189230
// found by: fuzzing
func.func @main() {
  %c0 = arith.constant 0 : index
  scf.index_switch %c0
  case 4294967296 {
    vector.print %c0 : index
    scf.yield
  }
  default {
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-scf-to-cf)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
