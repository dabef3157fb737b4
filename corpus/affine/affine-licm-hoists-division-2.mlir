// corpus format: 1
// passes: builtin.module(func.func(affine-loop-invariant-code-motion))
// status: known
// pass: affine-loop-invariant-code-motion
// kind: undefined-behavior
// signature: miscompile/affine-loop-invariant-code-motion/pass+affine.for+division+empty-loop+loop+loop-results+nest
// variant of: affine-licm-store-from-empty-loop
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %c0_i32 = arith.constant 0 : i32
    %c0 = arith.constant 0 : index
    affine.for %i = 0 to %c0 {
      %result = affine.for %j = 0 to 1 iter_args(%carried = %c0_i32) -> (i32) {
        %divsi = arith.divsi %c0_i32, %c0_i32 : i32
        affine.yield %divsi : i32
      }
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
