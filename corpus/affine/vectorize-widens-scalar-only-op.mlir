// corpus format: 1
// passes: builtin.module(func.func(affine-super-vectorize{virtual-vector-size=2}))
// status: known
// pass: affine-super-vectorize
// kind: invalid-ir
// signature: invalid-ir/affine-super-vectorize/wrong-type+division+loop
// wrong on: 16 17 19 20 21 22
// why: Any op in the loop is rebuilt with vector types, even if it takes only scalars.
// on main: open
// found by: fuzzing
module {
  func.func private @f1(%n: index) {
    affine.for %i = 0 to 0 {
      %divs = index.divs %n, %n
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-super-vectorize{virtual-vector-size=2}))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
