// corpus format: 1
// passes: builtin.module(scf-for-loop-peeling)
// status: known
// pass: scf-for-loop-peeling
// kind: invalid-ir
// signature: invalid-ir/scf-for-loop-peeling/ForLoopPeelingPattern/wrong-type+loop-results+scf.for+step
// variant of: peel-integer-loop-with-affine-apply
// wrong on: 22
// found by: fuzzing
module {
  func.func @outlined(%x: i32, %x_0: i32, %x_1: i32) -> i32 {
    %result = scf.for %i = %x_0 to %x_1 step %x_1 iter_args(%carried = %x) -> (i32)  : i32 {
      scf.yield %x : i32
    }
    return %result : i32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(scf-for-loop-peeling)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
