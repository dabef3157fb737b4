// corpus format: 1
// passes: builtin.module(scf-for-loop-peeling)
// status: known
// pass: scf-for-loop-peeling
// kind: invalid-ir
// signature: invalid-ir/scf-for-loop-peeling/ForLoopPeelingPattern/wrong-type/scf.for
// variant of: peel-integer-loop-with-affine-apply
// wrong on: 22
// found by: fuzzing
module {
  func.func private @f1(%x: i32, %buffer: memref<1xi32>, %x_0: i32) {
    %c0 = arith.constant 0 : index
    scf.for %i = %x_0 to %x_0 step %x_0  : i32 {
      memref.store %x, %buffer[%c0] : memref<1xi32>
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
      format: "1"
    }
  }
#-}
