// corpus format: 1
// passes: builtin.module(buffer-results-to-out-params{hoist-static-allocs=true})
// expected: 19 19
// status: known
// pass: buffer-results-to-out-params
// kind: compiler-crash
// signature: compiler-crash/buffer-results-to-out-params/updateReturnOps
// wrong on: 19 20 21 22
// why: The hoisted allocation is erased at its first occurrence among the returned values and then dereferenced at the second.
// report: https://github.com/llvm/llvm-project/issues/219492
// on main: fixed https://github.com/llvm/llvm-project/pull/220232
// found by: others
func.func private @pair(%v: i16) -> (memref<3xi16>, memref<3xi16>) {
  %buf = memref.alloc() : memref<3xi16>
  linalg.fill ins(%v : i16) outs(%buf : memref<3xi16>)
  return %buf, %buf : memref<3xi16>, memref<3xi16>
}
func.func @main() {
  %c1 = arith.constant 1 : index
  %v = arith.constant 19 : i16
  %x, %y = func.call @pair(%v) : (i16) -> (memref<3xi16>, memref<3xi16>)
  %a = memref.load %x[%c1] : memref<3xi16>
  %b = memref.load %y[%c1] : memref<3xi16>
  vector.print %a : i16
  vector.print %b : i16
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(buffer-results-to-out-params{hoist-static-allocs=true})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
