// corpus format: 1
// passes: builtin.module(func.func(affine-super-vectorize{virtual-vector-size=4}))
// status: known
// pass: affine-super-vectorize
// kind: invalid-ir
// signature: invalid-ir/affine-super-vectorize/wrong-type/affine.for
// variant of: vectorize-widens-scalar-only-op
// wrong on: 22
// found by: fuzzing
module {
  func.func private @f1(%n: index, %n_0: index) {
    affine.for %i = -1 to 0 {
      %linearize_index = affine.linearize_index [%n, %n_0, %n] by (2, 2, 2) : index
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-super-vectorize{virtual-vector-size=4}))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
