// corpus format: 1
// passes: builtin.module(convert-to-emitc)
// status: known
// pass: convert-to-emitc
// kind: invalid-ir
// signature: invalid-ir/convert-to-emitc/the-emitted-code-does-not-compile-as-Cpp-invalid-conversion
// variant of: emitc-copy-drops-const
// wrong on: 21 22
// found by: fuzzing
module {
  memref.global "private" constant @table1 : memref<1xi32> = dense<0>
  func.func @f0(%buffer: memref<1xi32>) {
    return
  }
  func.func @main() {
    %buffer = memref.get_global @table1 : memref<1xi32>
    call @f0(%buffer) : (memref<1xi32>) -> ()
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
