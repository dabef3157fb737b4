// corpus format: 1
// passes: builtin.module(fold-tensor-subset-ops)
// status: known
// pass: fold-tensor-subset-ops
// kind: invalid-ir
// signature: invalid-ir/fold-tensor-subset-ops/InsertSliceOfInsertSliceFolder/offset-is-out-of-bounds
// wrong on: 22
// why: InsertSliceOfInsertSliceFolder makes a constant sum of offsets static even if it is negative or out of bounds, as it may be in code that never runs.
// found by: fuzzing
func.func @nest(%piece: tensor<?xi16>, %middle: tensor<?xi16>, %whole: tensor<6xi16>, %length: index) -> tensor<6xi16> {
  %at = arith.constant 4 : index
  %inner = tensor.insert_slice %piece into %middle[%at] [%length] [1] : tensor<?xi16> into tensor<?xi16>
  %outer = tensor.insert_slice %inner into %whole[%at] [%length] [1] : tensor<?xi16> into tensor<6xi16>
  return %outer : tensor<6xi16>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(fold-tensor-subset-ops)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
