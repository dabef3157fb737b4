// corpus format: 1
// passes: builtin.module(convert-func-to-emitc)
// status: known
// pass: convert-func-to-emitc
// kind: invalid-ir
// signature: invalid-ir/convert-to-emitc/wrong-type
// wrong on: 19 20 21 22
// why: convert-func-to-emitc converts no types, and makes an emitc.call with memref operands, which does not verify.
// report: https://github.com/llvm/llvm-project/pull/134096
// on main: fixed https://github.com/llvm/llvm-project/pull/203763
// found by: fuzzing
module {
  func.func private @f2(%buffer: memref<1x1xf32>) {
    return
  }
  func.func @main() {
    %buffer = memref.alloca() : memref<1x1xf32>
    call @f2(%buffer) : (memref<1x1xf32>) -> ()
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-func-to-emitc)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1",
      oracles: "steps,emitc"
    }
  }
#-}
