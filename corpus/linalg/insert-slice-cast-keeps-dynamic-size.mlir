// corpus format: 1
// passes: builtin.module(canonicalize)
// status: known
// pass: canonicalize
// kind: invalid-ir
// signature: miscompile/canonicalize/InsertSliceOpSourceCastInserter+dynamic
// wrong on: 22
// why: InsertSliceOpSourceCastInserter casts the source to a constant size but leaves that size an operand, and nothing makes it static if the slice is out of bounds.
// found by: fuzzing
func.func @patch_if(%wanted: i1, %piece: tensor<?xi16>, %whole: tensor<5xi16>) -> tensor<5xi16> {
  %length = arith.constant 9 : index
  %result = scf.if %wanted -> tensor<5xi16> {
    %patched = tensor.insert_slice %piece into %whole[1] [%length] [1] : tensor<?xi16> into tensor<5xi16>
    scf.yield %patched : tensor<5xi16>
  } else {
    scf.yield %whole : tensor<5xi16>
  }
  return %result : tensor<5xi16>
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
