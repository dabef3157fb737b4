// corpus format: 1
// passes: builtin.module(func.func(affine-loop-invariant-code-motion))
// status: known
// pass: affine-loop-invariant-code-motion
// kind: undefined-behavior
// signature: miscompile/affine-loop-invariant-code-motion/division
// variant of: affine-licm-hoists-division
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    affine.for %i = 0 to 0 {
      %remsi = arith.remsi %c0, %c0 : index
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-invariant-code-motion))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
