// corpus format: 1
// passes: builtin.module(convert-to-llvm)
// status: known
// pass: convert-to-llvm
// kind: invalid-ir
// signature: invalid-ir/convert-to-llvm/wrong-type+arith.index_castui
// wrong on: 22
// why: An index cast may take a memref, and its lowering then extends the descriptor as if that were an integer.
// report: https://github.com/llvm/llvm-project/issues/92377
// found by: fuzzing
func.func @as_indices(%ids: memref<4x2xi16>) -> memref<4x2xindex> {
  %indices = arith.index_castui %ids : memref<4x2xi16> to memref<4x2xindex>
  return %indices : memref<4x2xindex>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-to-llvm)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
