// corpus format: 1
// passes: builtin.module(convert-to-emitc)
// status: known
// pass: convert-to-emitc
// kind: invalid-ir
// signature: invalid-ir/convert-to-emitc/expects-parent-op-emitc.func
// wrong on: 21 22
// why: A function with an argument that cannot be converted stays a func.func, while its return becomes emitc.return.
// found by: fuzzing
module {
  func.func @f7(%buffer: memref<i16>) {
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
