// corpus format: 1
// passes: builtin.module(func.func(affine-loop-coalescing))
// status: known
// pass: affine-loop-coalescing
// kind: invalid-ir
// signature: invalid-ir/affine-loop-coalescing/wrong-type+branch+loop+loop-results+nest
// variant of: coalescing-mixes-counter-types
// wrong on: 19 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %c1 = arith.constant 1 : index
    %c0_i32 = arith.constant 0 : i32
    %c1_i32 = arith.constant 1 : i32
    %c3 = arith.constant 3 : index
    %result = scf.for %i = %c0_i32 to %c1_i32 step %c1_i32 iter_args(%carried = %c1_i32) -> (i32)  : i32 {
      %result_0 = scf.for %j = %c1 to %c3 step %c1 iter_args(%carried_1 = %carried) -> (i32) {
        scf.yield %c1_i32 : i32
      }
      scf.yield %result_0 : i32
    }
    cf.br ^bb1(%result : i32)
  ^bb1(%x: i32):  // pred: ^bb0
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
