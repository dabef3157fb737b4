// corpus format: 1
// passes: builtin.module(func.func(tosa-optional-decompositions))
// status: known
// pass: tosa-optional-decompositions
// kind: lowering-failure
// signature: lowering-failure/tosa-optional-decompositions/failed-without-a-message
// wrong on: 22
// why: Likely TransposeConvStridedConverter creates ops before it finds that a zero point is not constant, so the driver never converges and the pass fails.
// found by: fuzzing
func.func @upsample(%image: tensor<1x3x3x1xi8>, %filter: tensor<2x2x2x1xi8>, %bias: tensor<2xi32>, %zero: tensor<1xi8>) -> tensor<1x6x6x2xi32> {
  %r = tosa.transpose_conv2d %image, %filter, %bias, %zero, %zero {acc_type = i32, out_pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>} : (tensor<1x3x3x1xi8>, tensor<2x2x2x1xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x6x6x2xi32>
  return %r : tensor<1x6x6x2xi32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-optional-decompositions))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
