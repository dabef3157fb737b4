// corpus format: 1
// passes: builtin.module(int-range-optimizations)
// expected: 2
// status: known
// pass: int-range-optimizations
// kind: wrong-result
// actual: 1
// signature: miscompile/dataflow/pass+empty-loop+loop-results+nest+scf.for+scf.parallel
// wrong on: 19 20 21 22
// why: scf.parallel forwards no value to its results, and IntegerRangeAnalysis::visitNonControlFlowArguments sets only a loop's counters. The results stay uninitialized, so later joins ignore them.
// found by: fuzzing
module {
  func.func @main() {
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %result = scf.for %i = %c1 to %c2 step %c1 iter_args(%carried = %c1) -> (index) {
      %result_0 = scf.parallel (%j) = (%c1) to (%c1) step (%c1) init (%c2) -> index {
        scf.reduce(%c2 : index) {
        ^bb0(%n: index, %n_1: index):
          scf.reduce.return %c2 : index
        }
      }
      scf.yield %result_0 : index
    }
    vector.print %result : index
    return
  }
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
