// corpus format: 1
// passes: builtin.module(func.func(affine-super-vectorize{virtual-vector-size=8}))
// status: known
// pass: affine-super-vectorize
// kind: invalid-ir
// signature: invalid-ir/affine-super-vectorize/wrong-type+affine.linearize_index+loop
// variant of: vectorize-widens-scalar-only-op
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    affine.for %i = 0 to 1 {
      %linearize_index = affine.linearize_index disjoint [%c0, %c0, %c0] by (1, 1, 1) : index
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-super-vectorize{virtual-vector-size=8}))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
