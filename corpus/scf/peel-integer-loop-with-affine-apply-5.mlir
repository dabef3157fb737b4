// corpus format: 1
// passes: builtin.module(scf-for-loop-peeling)
// status: known
// pass: scf-for-loop-peeling
// kind: invalid-ir
// signature: invalid-ir/scf-for-loop-peeling/ForLoopPeelingPattern/wrong-type+scf.for+step
// variant of: peel-integer-loop-with-affine-apply
// wrong on: 22
// found by: fuzzing
module {
  func.func private @f1(%x: i32, %x_0: i32, %x_1: i32, %buffer: memref<1xi32>) {
    %c0 = arith.constant 0 : index
    scf.for %i = %x to %x_1 step %x  : i32 {
      memref.store %x_0, %buffer[%c0] : memref<1xi32>
    }
    return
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
      format: "1",
      oracles: "steps,emitc"
    }
  }
#-}
