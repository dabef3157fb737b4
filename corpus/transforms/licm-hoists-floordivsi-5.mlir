// corpus format: 1
// passes: builtin.module(loop-invariant-code-motion)
// status: known
// pass: loop-invariant-code-motion
// kind: undefined-behavior
// signature: miscompile/loop-invariant-code-motion/pass+division+effect-in-loop+empty-loop+loop+loop-results+nest
// variant of: licm-hoists-floordivsi
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func private @f3(%x: i32) -> (i32, i32) {
    return %x, %x : i32, i32
  }
  func.func @main() {
    %c0_i32 = arith.constant 0 : i32
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %result = scf.for %i = %c1 to %c1 step %c1 iter_args(%carried = %c0_i32) -> (i32) {
      %result_0:2 = func.call @f3(%c0_i32) : (i32) -> (i32, i32)
      %result_1:2 = scf.for %j = %c1 to %c2 step %c1 iter_args(%carried_2 = %result_0#0, %carried_3 = %result_0#1) -> (i32, i32) {
        %floordivsi = arith.floordivsi %c0_i32, %c0_i32 : i32
        scf.yield %floordivsi, %c0_i32 : i32, i32
      }
      scf.yield %result_1#1 : i32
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
