// corpus format: 1
// passes: builtin.module(func.func(convert-vector-to-scf{lower-tensors=true}))
// expected: ( ( 1 0 ) ( 1 0 ) )
// status: known
// pass: convert-vector-to-scf
// kind: wrong-result
// actual: ( ( 1 1 ) ( 0 0 ) )
// signature: miscompile/convert-vector-to-scf/lowering_n_d::TransferOpConversion+lower-tensors+masked+permuted+vector.transfer_read
// variant of: transfer-lowering-ignores-permutation-of-mask
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
#map = affine_map<(d0, d1, d2) -> (d2, d0)>
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<1> : tensor<2x1x2xi32>
    %c0_i32 = arith.constant 0 : i32
    %cst_0 = arith.constant dense<[[true, true], [false, false]]> : vector<2x2xi1>
    %transfer_read = vector.transfer_read %cst[%c0, %c0, %c0], %c0_i32, %cst_0 {in_bounds = [false, true], permutation_map = #map} : tensor<2x1x2xi32>, vector<2x2xi32>
    vector.print %transfer_read : vector<2x2xi32>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(convert-vector-to-scf{lower-tensors=true}))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
