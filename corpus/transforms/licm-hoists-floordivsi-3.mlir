// corpus format: 1
// passes: builtin.module(loop-invariant-code-motion)
// status: known
// pass: loop-invariant-code-motion
// kind: undefined-behavior
// signature: miscompile/loop-invariant-code-motion/pass+affine.for+division+empty-loop+loop+loop-results+nest
// variant of: licm-hoists-floordivsi
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    affine.for %i = 0 to 0 {
      %result = affine.for %j = 0 to 1 iter_args(%carried = %c0) -> (index) {
        %remui = arith.remui %c0, %c0 : index
        affine.yield %remui : index
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(loop-invariant-code-motion)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
