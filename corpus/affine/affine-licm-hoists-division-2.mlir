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
    %c0_i32 = arith.constant 0 : i32
    affine.for %i = 0 to 0 {
      %floordivsi = arith.floordivsi %c0_i32, %c0_i32 : i32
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
