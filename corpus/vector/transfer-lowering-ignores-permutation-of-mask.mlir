// corpus format: 1
// passes: builtin.module(convert-vector-to-scf)
// expected: ( ( ( 0 0 ) ( 0 1 ) ) ( ( 1 0 ) ( 1 1 ) ) )
// status: known
// pass: convert-vector-to-scf
// kind: wrong-result
// actual: ( ( ( 0 0 ) ( 1 0 ) ) ( ( 0 1 ) ( 1 1 ) ) )
// signature: miscompile/convert-vector-to-scf/lowering_n_d::TransferOpConversion+masked+permuted+vector.transfer_read
// wrong on: 19 20 21 22
// why: TransferOpConversion, and maybeAssignMask when unrolling, peel the first dimension off the mask along with that of the vector. The mask of a permuted transfer has the order of the source, so these may be different dimensions.
// report: https://github.com/llvm/llvm-project/pull/144889
// on main: open
// found by: fuzzing
#map = affine_map<(d0, d1, d2, d3) -> (d1, d0, d2)>
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %cst = arith.constant 1.000000e+00 : f32
    %cst_0 = arith.constant dense<[[[true, true], [false, true]], [[true, false], [false, false]]]> : vector<2x2x2xi1>
    %cst_1 = arith.constant 0.000000e+00 : f32
    %buffer = memref.alloca() : memref<2x2x2x2xf32>
    linalg.fill ins(%cst_1 : f32) outs(%buffer : memref<2x2x2x2xf32>)
    %transfer_read = vector.transfer_read %buffer[%c0, %c0, %c0, %c0], %cst, %cst_0 {permutation_map = #map} : memref<2x2x2x2xf32>, vector<2x2x2xf32>
    vector.print %transfer_read : vector<2x2x2xf32>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-vector-to-scf)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
