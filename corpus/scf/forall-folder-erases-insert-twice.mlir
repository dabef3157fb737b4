// corpus format: 1
// passes: builtin.module(remove-dead-values)
// status: known
// pass: remove-dead-values
// kind: compiler-crash
// signature: compiler-crash/remove-dead-values/ForallOpIterArgsFolder::matchAndRewrite
// wrong on: 19 20 21 22
// why: ForallOp::getCombiningOps lists a parallel_insert_slice once for each use of the shared output. If that is both its source and its destination, ForallOpIterArgsFolder erases the op twice.
// on main: open
// found by: fuzzing
module {
  func.func @main() {
    %true = arith.constant true
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<0> : tensor<2xi32>
    %result = scf.forall (%i) in (1) shared_outs(%carried = %cst) -> (tensor<2xi32>) {
      cf.assert %true, "ERROR: Runtime op verification failed\0A%extracted_slice = tensor.extract_slice %arg1[%c0] [4] [1] : tensor<4xi16> to tensor<4xi16>\0A^ offset 0 is out-of-bounds\0ALocation: loc(unknown)"
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %carried into %carried[%c0] [2] [1] : tensor<2xi32> into tensor<2xi32>
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(remove-dead-values)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
