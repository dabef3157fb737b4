// corpus format: 1
// passes: builtin.module(func.func(affine-loop-coalescing))
// status: known
// pass: affine-loop-coalescing
// kind: invalid-ir
// signature: invalid-ir/affine-loop-coalescing/init-and-region-iter_arg-have-different-type
// variant of: coalescing-mixes-counter-types
// wrong on: 20 21 22
// found by: fuzzing
module {
  func.func @f0(%x: i32) -> i32 {
    %c1_i32 = arith.constant 1 : i32
    %c0_i32 = arith.constant 0 : i32
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %result = scf.for %i = %c1 to %c2 step %c1 iter_args(%carried = %x) -> (i32) {
      %result_0 = scf.for %j = %c0_i32 to %c1_i32 step %c1_i32 iter_args(%carried_1 = %carried) -> (i32)  : i32 {
        %result_2 = scf.for %k = %c1_i32 to %x step %c1_i32 iter_args(%carried_3 = %j) -> (i32)  : i32 {
          scf.yield %c0_i32 : i32
        }
        scf.yield %result_2 : i32
      }
      scf.yield %result_0 : i32
    }
    return %result : i32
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
