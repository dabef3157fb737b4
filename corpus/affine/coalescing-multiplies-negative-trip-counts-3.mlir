// corpus format: 1
// passes: builtin.module(func.func(affine-loop-coalescing))
// status: known
// pass: affine-loop-coalescing
// kind: undefined-behavior
// signature: miscompile/affine-loop-coalescing/pass+empty-loop+nest+scf.for
// variant of: coalescing-multiplies-negative-trip-counts
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
func.func private @nest(%lower: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %i = %lower to %c0 step %c1 {
    scf.for %j = %lower to %c0 step %c1 {
      vector.print %c0 : index
    }
  }
  return
}
func.func @main() {
  %c1 = arith.constant 1 : index
  call @nest(%c1) : (index) -> ()
  return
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
