// corpus format: 1
// passes: builtin.module(buffer-results-to-out-params)
// status: known
// pass: buffer-results-to-out-params
// kind: invalid-ir
// signature: invalid-ir/buffer-results-to-out-params/wrong-type
// wrong on: 16 17 19 20 21 22
// why: The caller allocates the out-parameter with the identity layout, and does not cast it to the callee's equivalent strided one.
// on main: open
// found by: fuzzing
func.func private @make() -> memref<1xi32, strided<[1]>> {
  %buffer = memref.alloc() : memref<1xi32, strided<[1]>>
  return %buffer : memref<1xi32, strided<[1]>>
}
func.func @main() {
  %result = call @make() : () -> memref<1xi32, strided<[1]>>
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(buffer-results-to-out-params)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
