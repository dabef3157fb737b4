// corpus format: 1
// passes: builtin.module(canonicalize)
// expected: 1
// status: known
// pass: canonicalize
// kind: invalid-ir
// signature: miscompile/canonicalize/FoldTensorCastProducerOp+dynamic+masked
// wrong on: 16 17 19 20 21 22
// why: FoldTensorCastProducerOp puts a tensor.cast beside the masked op, inside the vector.mask, which may hold only one op.
// found by: fuzzing
func.func @main() {
  %c0 = arith.constant 0 : index
  %values = arith.constant dense<[1, 2]> : vector<2xi32>
  %mask = arith.constant dense<[true, false]> : vector<2xi1>
  %static = arith.constant dense<7> : tensor<2xi32>
  %dynamic = tensor.cast %static : tensor<2xi32> to tensor<?xi32>
  %written = vector.mask %mask { vector.transfer_write %values, %dynamic[%c0] : vector<2xi32>, tensor<?xi32> } : vector<2xi1> -> tensor<?xi32>
  %element = tensor.extract %written[%c0] : tensor<?xi32>
  vector.print %element : i32
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
