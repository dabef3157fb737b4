// corpus format: 1
// passes: builtin.module(func.func(tosa-infer-shapes))
// status: known
// pass: tosa-infer-shapes
// kind: invalid-ir
// signature: invalid-ir/tosa-infer-shapes/wrong-type+tosa.concat
// wrong on: 22
// why: The refined type of a TOSA result is passed without a cast to a user from another dialect, such as tensor.insert, whose result keeps the old type.
// found by: fuzzing
func.func @patch(%a: tensor<3xi32>, %i: index, %v: i32) -> tensor<?xi32> {
  %whole = tosa.concat %a, %a {axis = 0 : i32} : (tensor<3xi32>, tensor<3xi32>) -> tensor<?xi32>
  %r = tensor.insert %v into %whole[%i] : tensor<?xi32>
  return %r : tensor<?xi32>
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
