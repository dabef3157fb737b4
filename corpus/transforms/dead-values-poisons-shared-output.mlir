// corpus format: 1
// passes: builtin.module(remove-dead-values)
// expected: 0
// status: known
// pass: remove-dead-values
// kind: undefined-behavior
// signature: miscompile/dataflow/pass+dynamic+loop-results+scf.forall
// wrong on: 19 20 21 22
// why: Likely scf.forall does not tell dataflow analyses what flows into its results, so liveness drops the shared outputs, and constant propagation leaves the results without a value.
// report: https://github.com/llvm/llvm-project/pull/148237
// found by: fuzzing
module {
  func.func @main() {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<0.000000e+00> : tensor<1xf32>
    %cast = tensor.cast %cst : tensor<1xf32> to tensor<?xf32>
    %result = scf.forall (%i) in (%c1) shared_outs(%carried = %cast) -> (tensor<?xf32>) {
      scf.forall.in_parallel {
      }
    }
    %element = tensor.extract %result[%c0] : tensor<?xf32>
    vector.print %element : f32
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
