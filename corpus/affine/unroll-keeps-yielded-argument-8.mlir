// corpus format: 1
// passes: builtin.module(func.func(affine-loop-unroll{unroll-factor=5}))
// expected: 4
// status: known
// pass: affine-loop-unroll
// kind: wrong-result
// actual: 0
// signature: miscompile/affine-loop-unroll/pass+affine.for+affine.parallel+empty-loop+loop-results+nest
// variant of: unroll-keeps-yielded-argument
// wrong on: 17 19 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %result = affine.for %i = 0 to 5 iter_args(%carried = %c0) -> (index) {
      affine.parallel (%j) = (0) to (0) {
      }
      affine.yield %i : index
    }
    vector.print %result : index
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll{unroll-factor=5}))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
