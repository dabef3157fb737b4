// corpus format: 1
// passes: builtin.module(func.func(affine-loop-coalescing))
// status: known
// pass: affine-loop-coalescing
// kind: invalid-ir
// signature: invalid-ir/affine-loop-coalescing/no-basis-element-may-be-statically-non-positive
// wrong on: 20 21 22
// why: The trip count of a loop that is statically empty becomes a basis of affine.delinearize_index, which must be positive.
// on main: open
// found by: fuzzing
module {
  func.func private @f0(%x: i32) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %result = scf.for %i = %c1 to %c1 step %c1 iter_args(%carried = %x) -> (i32) {
      %result_0 = scf.for %j = %c0 to %c1 step %c1 iter_args(%carried_1 = %carried) -> (i32) {
        scf.yield %x : i32
      }
      scf.yield %result_0 : i32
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
