// corpus format: 1
// passes: builtin.module(int-range-optimizations)
// status: known
// pass: int-range-optimizations
// kind: compiler-crash
// signature: compiler-crash/dataflow/mlir::dataflow::IntegerRangeAnalysis::visitNonControlFlowArguments
// wrong on: 22
// why: The analysis reads a loop's bounds without checking that it has any, and affine.for gives none unless they are constant.
// report: https://github.com/llvm/llvm-project/issues/180312
// intermittent: yes
// on main: fixed https://github.com/llvm/llvm-project/pull/183660
// found by: fuzzing
func.func @kernel(%n: index) -> index {
  %result = affine.for %i = 0 to %n iter_args(%carried = %n) -> (index) {
    affine.yield %i : index
  }
  return %result : index
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(int-range-optimizations)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
