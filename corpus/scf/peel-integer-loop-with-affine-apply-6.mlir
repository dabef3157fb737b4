// corpus format: 1
// passes: builtin.module(scf-for-loop-peeling)
// status: known
// pass: scf-for-loop-peeling
// kind: invalid-ir
// signature: invalid-ir/scf-for-loop-peeling/ForLoopPeelingPattern/wrong-type+dynamic+loop-results+scf.for+step
// variant of: peel-integer-loop-with-affine-apply
// wrong on: 22
// found by: fuzzing
module {
  func.func @f2(%x: i32, %tensor: tensor<?xi32>, %x_0: i32, %x_1: i32) -> tensor<?xi32> {
    %result = scf.for %i = %x_0 to %x_1 step %x iter_args(%carried = %tensor) -> (tensor<?xi32>)  : i32 {
      scf.yield %carried : tensor<?xi32>
    }
    return %result : tensor<?xi32>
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
