// corpus format: 1
// passes: builtin.module(int-range-optimizations)
// expected: 0
// status: known
// pass: int-range-optimizations
// kind: invalid-ir
// signature: invalid-ir/int-range-optimizations/MaterializeKnownConstantValues/may-only-insert-into-an-output-block-argument
// variant of: sccp-replaces-shared-output
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<0> : tensor<1xi32>
    %result:2 = scf.forall (%i) = (1) to (2) step (1) shared_outs(%carried = %cst, %carried_0 = %cst) -> (tensor<1xi32>, tensor<1xi32>) {
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %cst into %carried[%c0] [1] [1] : tensor<1xi32> into tensor<1xi32>
      }
    }
    %element = tensor.extract %result#1[%c0] : tensor<1xi32>
    vector.print %element : i32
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
