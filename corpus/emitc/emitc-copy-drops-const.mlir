// corpus format: 1
// passes: builtin.module(convert-to-emitc,form-expressions)
// expected: 7
// status: known
// pass: form-expressions
// kind: invalid-ir
// signature: invalid-ir/form-expressions/the-emitted-code-does-not-compile-as-Cpp-invalid-conversion
// wrong on: 22
// why: EmitC's pointer and array types carry no const, so C++ rejects a pointer to a constant global, or a parameter that receives it. The emitter casts const away only for an address that getConstGlobal traces to the global, which it cannot do through the arguments of an emitc.expression.
// report: https://github.com/llvm/llvm-project/pull/162083
// found by: fuzzing
memref.global "private" constant @table : memref<1xi32> = dense<7>
func.func @main() {
  %c0 = arith.constant 0 : index
  %table = memref.get_global @table : memref<1xi32>
  %m = memref.alloca() : memref<1xi32>
  memref.copy %table, %m : memref<1xi32> to memref<1xi32>
  %x = memref.load %m[%c0] : memref<1xi32>
  vector.print %x : i32
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-to-emitc,form-expressions)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1",
      route: "2",
      oracles: "emitc"
    }
  }
#-}
