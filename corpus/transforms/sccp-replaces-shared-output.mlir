// corpus format: 1
// passes: builtin.module(sccp)
// status: known
// pass: sccp
// kind: invalid-ir
// signature: invalid-ir/sccp/may-only-insert-into-an-output-block-argument
// wrong on: 22
// why: ForallOp::getEntrySuccessorOperands forwards each shared output to its block argument. SCCP takes that argument for the constant that it starts from, and replaces it even as the destination of parallel_insert_slice.
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %c1_i32 = arith.constant 1 : i32
    %cst = arith.constant dense<0.000000e+00> : tensor<1x1xf32>
    scf.for %i = %c1_i32 to %c1_i32 step %c1_i32  : i32 {
      %result = scf.forall (%j, %k) = (%c0, 0) to (1, 1) step (1, 1) shared_outs(%carried = %cst) -> (tensor<1x1xf32>) {
        scf.forall.in_parallel {
          tensor.parallel_insert_slice %cst into %carried[%j, %k] [1, 1] [1, 1] : tensor<1x1xf32> into tensor<1x1xf32>
        }
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(sccp)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
