// corpus format: 1
// passes: builtin.module(remove-dead-values)
// expected: 0
// status: known
// pass: remove-dead-values
// kind: undefined-behavior
// signature: miscompile/remove-dead-values/scf.forall
// variant of: dead-values-poisons-shared-output
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    %alloc_tensor = bufferization.alloc_tensor(%c1, %c1) : tensor<?x?xi32>
    %filled = linalg.fill ins(%c0_i32 : i32) outs(%alloc_tensor : tensor<?x?xi32>) -> tensor<?x?xi32>
    %extract_slice = tensor.extract_slice %filled[0, 0] [1, %c1] [1, 1] : tensor<?x?xi32> to tensor<?xi32>
    %result = scf.forall (%i) in (%c1) shared_outs(%carried = %extract_slice) -> (tensor<?xi32>) {
      scf.forall.in_parallel {
      }
    }
    %element = tensor.extract %result[%c0] : tensor<?xi32>
    vector.print %element : i32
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
