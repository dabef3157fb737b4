// corpus format: 1
// passes: builtin.module(convert-vector-to-scf{full-unroll})
// expected: ( ( ( 0 0 ) ( 0 0 ) ( 0 0 ) ) ( ( 0 0 ) ( 0 0 ) ( 0 0 ) ) )
// status: known
// pass: convert-vector-to-scf
// kind: invalid-ir
// signature: invalid-ir/convert-vector-to-scf/lowering_n_d_unrolled::UnrollTransferReadConversion/expected-position-attribute-to-be-a-non-negative-integer-smaller-than
// variant of: transfer-lowering-ignores-permutation-of-mask
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
#map = affine_map<(d0, d1, d2, d3) -> (d1, d0, d2)>
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %cst = arith.constant 0.000000e+00 : f32
    %buffer = memref.alloca() : memref<2x2x2x2xf32>
    linalg.fill ins(%cst : f32) outs(%buffer : memref<2x2x2x2xf32>)
    %constant_mask = vector.constant_mask [1, 2, 2] : vector<3x2x2xi1>
    %transfer_read = vector.transfer_read %buffer[%c0, %c0, %c0, %c0], %cst, %constant_mask {permutation_map = #map} : memref<2x2x2x2xf32>, vector<2x3x2xf32>
    vector.print %transfer_read : vector<2x3x2xf32>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-vector-to-scf{full-unroll})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
