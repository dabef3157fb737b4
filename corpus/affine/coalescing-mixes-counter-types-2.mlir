// corpus format: 1
// passes: builtin.module(func.func(affine-loop-coalescing))
// status: known
// pass: affine-loop-coalescing
// kind: invalid-ir
// signature: invalid-ir/affine-loop-coalescing/wrong-type+loop+loop-results+nest+step
// variant of: coalescing-mixes-counter-types
// wrong on: 19 20 21 22
// found by: fuzzing
module {
  func.func private @f1(%x: i32, %x_0: i32, %x_1: i32, %x_2: i32, %n: index) {
    cf.br ^bb2
  ^bb1:  // no predecessors
    cf.br ^bb2
  ^bb2:  // 2 preds: ^bb0, ^bb1
    %result = scf.for %i = %x_1 to %x_2 step %x iter_args(%carried = %x_0) -> (i32)  : i32 {
      %result_3 = scf.for %j = %n to %n step %n iter_args(%carried_4 = %carried) -> (i32) {
        scf.yield %x_0 : i32
      }
      scf.yield %result_3 : i32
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
