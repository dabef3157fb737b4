// corpus format: 1
// passes: builtin.module(gpu.module(convert-gpu-to-rocdl))
// status: known
// pass: convert-gpu-to-rocdl
// kind: invalid-ir
// signature: invalid-ir/convert-gpu-to-rocdl/does-not-reference-a-symbol-in-the-current-scope
// contested: the runtime of vector.print exists on the host only, so device code may not be meant to use it
// wrong on: 22
// why: The lowering of vector.print declares its runtime functions in the enclosing builtin.module, where a call inside a gpu.module cannot see them.
// found by: fuzzing
gpu.module @device {
  func.func @trace(%count: i64) {
    vector.print %count : i64
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(gpu.module(convert-gpu-to-rocdl))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
