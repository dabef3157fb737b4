// corpus format: 1
// passes: builtin.module(func.func(affine-loop-coalescing))
// status: known
// pass: affine-loop-coalescing
// kind: invalid-ir
// signature: invalid-ir/affine-loop-coalescing/wrong-type+loop+nest
// variant of: coalescing-mixes-counter-types
// wrong on: 17 20 21 22
// found by: fuzzing
module {
  func.func private @f1(%n: index) {
    %c1 = arith.constant 1 : index
    %c0_i32 = arith.constant 0 : i32
    %c1_i32 = arith.constant 1 : i32
    scf.for %i = %c1 to %n step %c1 {
      scf.for %j = %c0_i32 to %c1_i32 step %c1_i32  : i32 {
        %cast = arith.index_cast %j : i32 to index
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
