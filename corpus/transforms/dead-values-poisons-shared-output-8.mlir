// corpus format: 1
// passes: builtin.module(sccp)
// expected: 0
// status: known
// pass: sccp
// kind: wrong-result
// actual: 1
// signature: miscompile/dataflow/pass+loop+loop-results+nest+parallel+tensor.extract_slice
// variant of: dead-values-poisons-shared-output
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %c1_i32 = arith.constant 1 : i32
    %c2 = arith.constant 2 : index
    %c0_i32 = arith.constant 0 : i32
    %result = scf.for %i = %c0 to %c1 step %c1 iter_args(%carried = %c1_i32) -> (i32) {
      %alloc_tensor = bufferization.alloc_tensor() : tensor<2x2x2xi32>
      %result_0 = scf.forall (%j, %k, %l) in (2, 1, 1) shared_outs(%carried_1 = %alloc_tensor) -> (tensor<2x2x2xi32>) {
        %extract_slice = tensor.extract_slice %carried_1[%j, %c0, %c0] [1, %c2, %c2] [1, 1, 1] : tensor<2x2x2xi32> to tensor<1x?x?xi32>
        %filled = linalg.fill ins(%c0_i32 : i32) outs(%extract_slice : tensor<1x?x?xi32>) -> tensor<1x?x?xi32>
        scf.forall.in_parallel {
          tensor.parallel_insert_slice %filled into %carried_1[%j, %c0, %c0] [1, %c2, %c2] [1, 1, 1] : tensor<1x?x?xi32> into tensor<2x2x2xi32>
        }
      }
      %element = tensor.extract %result_0[%c1, %c1, %c1] : tensor<2x2x2xi32>
      scf.yield %element : i32
    }
    vector.print %result : i32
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
