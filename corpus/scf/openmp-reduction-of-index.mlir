// corpus format: 1
// passes: builtin.module(convert-scf-to-openmp)
// status: known
// pass: convert-scf-to-openmp
// kind: invalid-ir
// signature: invalid-ir/convert-scf-to-openmp/ParallelOpLowering/wrong-type+loop-results+scf.parallel+step
// wrong on: 22
// why: A reduction of index values keeps that type in the LLVM constant, loads and stores that are built for it, though the LLVM dialect has no index.
// found by: fuzzing
module {
  func.func @f0(%n: index) -> index {
    %result = scf.parallel (%i) = (%n) to (%n) step (%n) init (%n) -> index {
      scf.reduce(%i : index) {
      ^bb0(%n_0: index, %n_1: index):
        %sum = arith.addi %n_0, %n_1 : index
        scf.reduce.return %sum : index
      }
    }
    return %result : index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-scf-to-openmp)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
