// corpus format: 1
// passes: builtin.module(func.func(affine-loop-unroll-jam))
// expected: 0 1 0 1 0 1 0 1
// status: known
// pass: affine-loop-unroll-jam
// kind: wrong-result
// actual: 0 0 0 0 1 1 1 1
// signature: miscompile/affine-loop-unroll-jam/pass+affine.for+effect-in-loop+nest
// contested: the pass tests no dependences, and its documentation does not say whether that is left to the caller
// variant of: unroll-jam-reverses-dependence
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    affine.for %i = 0 to 4 {
      affine.for %j = 0 to 2 {
        vector.print %j : index
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll-jam))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
