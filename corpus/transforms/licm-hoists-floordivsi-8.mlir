// corpus format: 1
// passes: builtin.module(loop-invariant-code-motion)
// status: known
// pass: loop-invariant-code-motion
// kind: undefined-behavior
// signature: miscompile/loop-invariant-code-motion/pass+division+loop
// variant of: licm-hoists-floordivsi
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c0_i32 = arith.constant 0 : i32
    %false = arith.constant false
    scf.while (%carried = %c0_i32) : (i32) -> () {
      scf.condition(%false)
    } do {
      %floordivsi = arith.floordivsi %c0_i32, %c0_i32 : i32
      scf.yield %floordivsi : i32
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
