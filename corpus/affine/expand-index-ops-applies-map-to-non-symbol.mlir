// corpus format: 1
// passes: builtin.module(affine-expand-index-ops-as-affine)
// status: known
// pass: affine-expand-index-ops-as-affine
// kind: invalid-ir
// signature: invalid-ir/affine-expand-index-ops-as-affine/no-affine-dimension-or-symbol
// wrong on: 21 22
// why: The operands of affine.linearize_index, which may be any index, become symbols of an affine.apply.
// on main: open
// found by: fuzzing
module {
  func.func @f0(%buffer: memref<1xf32>) {
    %c0 = arith.constant 0 : index
    %c-1 = arith.constant -1 : index
    affine.for %i = 0 to %c-1 {
      %minui = arith.minui %i, %c-1 : index
      %linearize_index = affine.linearize_index [%minui, %c0, %minui] by (1, 1, 1) : index
      %cast = arith.index_cast %linearize_index : index to i32
      %sitofp = arith.sitofp %cast : i32 to f32
      affine.store %sitofp, %buffer[0] : memref<1xf32>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(affine-expand-index-ops-as-affine)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
