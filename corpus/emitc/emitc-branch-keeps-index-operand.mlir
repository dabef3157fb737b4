// corpus format: 1
// passes: builtin.module(convert-to-emitc)
// status: known
// pass: convert-to-emitc
// kind: invalid-ir
// signature: invalid-ir/convert-to-emitc/wrong-type+branch
// wrong on: 21 22
// why: The block arguments of a function become size_t, but the cf.br that feeds them keeps its index operand.
// found by: fuzzing
module {
  func.func private @f0(%x: i32, %buffer: memref<1xi32>, %n: index) {
    cf.br ^bb1(%x, %n : i32, index)
  ^bb1(%x_0: i32, %n_1: index):  // pred: ^bb0
    memref.store %x_0, %buffer[%n_1] : memref<1xi32>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-to-emitc)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1",
      oracles: "steps,emitc"
    }
  }
#-}
