// corpus format: 1
// passes: builtin.module(scf-for-loop-specialization)
// status: known
// pass: scf-for-loop-specialization
// kind: compiler-crash
// signature: compiler-crash/scf-for-loop-specialization/ForLoopSpecialization::runOnOperation
// intermittent: yes
// variant of: specialization-erases-loop-with-results
// wrong on: 22
// found by: fuzzing
#map = affine_map<() -> (0)>
module {
  func.func @f0(%tensor: tensor<1x1x1x?x1x?x1x?x1x1xi32>, %tensor_0: tensor<1x1x1x?x1x?x1x?x1x1xi32>) -> tensor<1x1x1x?x1x?x1x?x1x1xi32> {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %min = affine.min #map()
    %result = scf.for %i = %c0 to %min step %c1 iter_args(%carried = %tensor_0) -> (tensor<1x1x1x?x1x?x1x?x1x1xi32>) {
      %result_1 = scf.for %j = %c0 to %min step %c1 iter_args(%carried_2 = %carried) -> (tensor<1x1x1x?x1x?x1x?x1x1xi32>) {
        %result_3 = scf.for %k = %c0 to %min step %c1 iter_args(%carried_4 = %carried_2) -> (tensor<1x1x1x?x1x?x1x?x1x1xi32>) {
          scf.yield %tensor : tensor<1x1x1x?x1x?x1x?x1x1xi32>
        }
        scf.yield %result_3 : tensor<1x1x1x?x1x?x1x?x1x1xi32>
      }
      scf.yield %result_1 : tensor<1x1x1x?x1x?x1x?x1x1xi32>
    }
    return %result : tensor<1x1x1x?x1x?x1x?x1x1xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(scf-for-loop-specialization)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
