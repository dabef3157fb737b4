// corpus format: 1
// passes: builtin.module(func.func(convert-vector-to-scf{target-rank=0 lower-tensors=true}))
// expected: ( ( 0 0 ) )
// status: known
// pass: convert-vector-to-scf
// kind: undefined-behavior
// signature: miscompile/convert-vector-to-scf/pass+lower-tensors+masked+permuted+vector.transfer_read
// variant of: transfer-lowering-ignores-permutation-of-mask
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
#map = affine_map<(d0, d1, d2) -> (d2, d0)>
module {
  func.func @main() {
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant dense<0.000000e+00> : tensor<1x1x1xf32>
    %cst_1 = arith.constant dense<false> : vector<2x1xi1>
    %c0 = arith.constant 0 : index
    %transfer_read = vector.transfer_read %cst_0[%c0, %c0, %c0], %cst, %cst_1 {in_bounds = [true, false], permutation_map = #map} : tensor<1x1x1xf32>, vector<1x2xf32>
    vector.print %transfer_read : vector<1x2xf32>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(convert-vector-to-scf{target-rank=0 lower-tensors=true}))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
