// corpus format: 1
// passes: builtin.module(inline,scf-for-loop-specialization)
// status: known
// pass: scf-for-loop-specialization
// kind: compiler-crash
// signature: compiler-crash/scf-for-loop-specialization/scf.for
// intermittent: yes
// variant of: specialization-erases-loop-with-results
// wrong on: 22
// found by: fuzzing
#map = affine_map<(d0) -> (0, -d0)>
module {
  func.func private @f0() -> (vector<1x2x4xf32>, f32) {
    %buffer = memref.alloca() : memref<4x4xf32>
    %cst = arith.constant 3.000000e+00 : f32
    %c12 = arith.constant 12 : index
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %cst_0 = arith.constant 4.900000e+01 : f32
    %cst_1 = arith.constant dense<0.000000e+00> : vector<2xf32>
    %cst_2 = arith.constant dense<0x4B800000> : vector<2x4xf32>
    %false = arith.constant false
    %buffer_3 = memref.alloca() : memref<4x4xf32>
    %dim = memref.dim %buffer_3, %c0 : memref<4x4xf32>
    %cst_4 = arith.constant dense<[[[7.000000e+00, 4.200000e+01, 2.200000e+01, 3.900000e+01], [-9.000000e+00, 2.000000e+00, 5.000000e+00, 5.700000e+01]]]> : vector<1x2x4xf32>
    %insert = vector.insert %cst_2, %cst_4 [0] : vector<2x4xf32> into vector<1x2x4xf32>
    %transfer_read = vector.transfer_read %buffer[%c0, %dim], %cst : memref<4x4xf32>, vector<4xf32>
    %result = scf.for %i = %c0 to %c12 step %c3 iter_args(%carried = %false) -> (i1) {
      %min = affine.min #map(%i)
      %result_6 = scf.for %j = %c0 to %min step %c3 iter_args(%carried_7 = %carried) -> (i1) {
        linalg.fill ins(%cst_0 : f32) outs(%buffer_3 : memref<4x4xf32>)
        %sum_8 = arith.addi %carried_7, %carried_7 : i1
        scf.yield %sum_8 : i1
      }
      scf.yield %result_6 : i1
    }
    %sum = arith.addf %cst, %cst_0 : f32
    %outerproduct = vector.outerproduct %cst_1, %transfer_read, %cst_2 {kind = #vector.kind<add>} : vector<2xf32>, vector<4xf32>
    %divf = arith.divf %outerproduct, %outerproduct : vector<2x4xf32>
    %insert_5 = vector.insert %divf, %insert [0] : vector<2x4xf32> into vector<1x2x4xf32>
    return %insert_5, %sum : vector<1x2x4xf32>, f32
  }
  func.func @main() {
    %result:2 = call @f0() : () -> (vector<1x2x4xf32>, f32)
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(inline,scf-for-loop-specialization)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
