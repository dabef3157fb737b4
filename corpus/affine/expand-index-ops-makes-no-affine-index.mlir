// corpus format: 1
// passes: builtin.module(affine-expand-index-ops)
// status: known
// pass: affine-expand-index-ops
// kind: invalid-ir
// signature: invalid-ir/affine-expand-index-ops/LowerLinearizeIndexOps/no-affine-dimension-or-symbol
// contested: the pass lowers to arith by design, and affine-expand-index-ops-as-affine exists for results that affine ops still use
// wrong on: 21 22
// why: The result of affine.linearize_index becomes one of arith ops, which an affine access that uses it may not take as a subscript.
// found by: fuzzing
module {
  func.func @main() {
    %c0_i32 = arith.constant 0 : i32
    %buffer = memref.alloc() : memref<1xi32>
    affine.for %i = 0 to 1 {
      %linearize_index = affine.linearize_index disjoint [%i, %i] by (1, 1) : index
      affine.store %c0_i32, %buffer[%linearize_index] : memref<1xi32>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(affine-expand-index-ops)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
