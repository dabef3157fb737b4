// corpus format: 1
// passes: builtin.module(loop-invariant-code-motion)
// status: known
// pass: loop-invariant-code-motion
// kind: undefined-behavior
// signature: miscompile/loop-invariant-code-motion/division
// variant of: licm-hoists-floordivsi
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    affine.parallel (%i, %j) = (0, 0) to (0, 0) {
      %remsi = arith.remsi %c0_i32, %c0_i32 : i32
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
