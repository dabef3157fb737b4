// corpus format: 1
// passes: builtin.module(func.func(affine-loop-coalescing))
// expected: 1 1
// status: known
// pass: affine-loop-coalescing
// kind: wrong-result
// actual: 1 0
// signature: miscompile/affine-loop-coalescing/pass+affine.for+effect-in-loop+loop-results+nest
// variant of: coalescing-drops-affine-carried-values
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %result = affine.for %i = 0 to 1 iter_args(%carried = %c1) -> (index) {
      affine.for %j = 0 to 2 {
        vector.print %carried : index
      }
      affine.yield %c0 : index
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-coalescing))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
