// corpus format: 1
// passes: builtin.module(canonicalize)
// expected: 1
// status: known
// pass: canonicalize
// kind: out-of-bounds
// signature: miscompile/canonicalize/OpWithOffsetSizesAndStridesConstantArgumentFolder+dynamic+rank-reducing
// wrong on: 16 17 19 20 21 22
// why: Once its sizes are constant, a rank-reducing tensor.extract_slice drops the first unit dimension, whichever it dropped before.
// report: https://github.com/llvm/llvm-project/pull/178118
// on main: fixed https://github.com/llvm/llvm-project/pull/178118
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %cst = arith.constant dense<[[[0.000000e+00], [1.000000e+00]]]> : tensor<1x2x1xf32>
    %extract_slice = tensor.extract_slice %cst[0, 0, 0] [%c1, 2, 1] [1, 1, 1] : tensor<1x2x1xf32> to tensor<?x2xf32>
    %element = tensor.extract %extract_slice[%c0, %c1] : tensor<?x2xf32>
    vector.print %element : f32
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
