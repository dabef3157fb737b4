// corpus format: 1
// passes: builtin.module(func.func(affine-super-vectorize{virtual-vector-size=3}))
// status: known
// pass: affine-super-vectorize
// kind: invalid-ir
// signature: invalid-ir/affine-super-vectorize/wrong-type+loop
// variant of: vectorize-widens-scalar-only-op
// wrong on: 22
// found by: fuzzing
module {
  func.func private @f0() {
    affine.for %i = 0 to 1 {
      %false = index.bool.constant false
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-super-vectorize{virtual-vector-size=3}))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
