// corpus format: 1
// passes: builtin.module(arith-unsigned-when-equivalent)
// status: known
// pass: arith-unsigned-when-equivalent
// kind: compiler-crash
// signature: compiler-crash/dataflow/inferDivSRange
// wrong on: 16 17 22
// why: The range of an affine division is computed without a test that its divisor is not 0.
// report: https://github.com/llvm/llvm-project/issues/205072
// on main: open
// found by: fuzzing
#map = affine_map<()[s0] -> (0 floordiv s0)>
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %index = affine.apply #map()[%c0]
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-unsigned-when-equivalent)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
