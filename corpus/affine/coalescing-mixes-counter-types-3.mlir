// corpus format: 1
// passes: builtin.module(func.func(affine-loop-coalescing))
// status: known
// pass: affine-loop-coalescing
// kind: invalid-ir
// signature: invalid-ir/affine-loop-coalescing/wrong-type/region
// variant of: coalescing-mixes-counter-types
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c1_i32 = arith.constant 1 : i32
    %c2_i32 = arith.constant 2 : i32
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %false = arith.constant false
    %result = scf.for %i = %c1 to %c2 step %c1 iter_args(%carried = %false) -> (i1) {
      %result_0 = scf.for %j = %c1_i32 to %c2_i32 step %c1_i32 iter_args(%carried_1 = %carried) -> (i1)  : i32 {
        scf.yield %false : i1
      }
      scf.yield %result_0 : i1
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
