// corpus format: 1
// passes: builtin.module(func.func(affine-loop-coalescing))
// status: known
// pass: affine-loop-coalescing
// kind: invalid-ir
// signature: invalid-ir/affine-loop-coalescing/wrong-type+loop+nest
// wrong on: 17 19 20 21 22
// why: Nested scf.for loops are coalesced without checking that their induction variables have the same type.
// on main: open
// found by: fuzzing
module {
  func.func @main() {
    %c1_i32 = arith.constant 1 : i32
    %c0_i32 = arith.constant 0 : i32
    %c2_i8 = arith.constant 2 : i8
    %c1_i8 = arith.constant 1 : i8
    %c2_i32 = arith.constant 2 : i32
    scf.for %i = %c1_i8 to %c2_i8 step %c1_i8  : i8 {
      scf.for %j = %c0_i32 to %c2_i32 step %c1_i32  : i32 {
      }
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
