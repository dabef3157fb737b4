// corpus format: 1
// passes: builtin.module(func.func(tosa-infer-shapes))
// status: known
// pass: tosa-infer-shapes
// kind: invalid-ir
// signature: invalid-ir/tosa-infer-shapes/wrong-type+tosa.scatter
// variant of: infer-shapes-leaves-stale-user-type
// wrong on: 22
// found by: fuzzing
func.func @patch(%a: tensor<2x5x3xi32>, %where: tensor<2x4xi32>, %new: tensor<2x4x3xi32>, %i: index, %v: i32) -> tensor<?x?x?xi32> {
  %whole = tosa.scatter %a, %where, %new : (tensor<2x5x3xi32>, tensor<2x4xi32>, tensor<2x4x3xi32>) -> tensor<?x?x?xi32>
  %r = tensor.insert %v into %whole[%i, %i, %i] : tensor<?x?x?xi32>
  return %r : tensor<?x?x?xi32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-infer-shapes))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
