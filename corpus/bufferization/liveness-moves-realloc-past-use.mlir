// corpus format: 1
// passes: builtin.module(func.func(optimize-allocation-liveness))
// expected: 7
// status: known
// pass: optimize-allocation-liveness
// kind: invalid-ir
// signature: invalid-ir/optimize-allocation-liveness/does-not-dominate/alias
// wrong on: 20 21 22
// why: Likely a memref.realloc is taken for the deallocation of its operand, and is moved after the last use of its own result.
// found by: fuzzing
func.func @main() {
  %c0 = arith.constant 0 : index
  %seven = arith.constant 7 : i32
  %old = memref.alloc() : memref<1xi32>
  memref.store %seven, %old[%c0] : memref<1xi32>
  %new = memref.realloc %old : memref<1xi32> to memref<2xi32>
  %element = memref.load %new[%c0] : memref<2xi32>
  vector.print %element : i32
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(optimize-allocation-liveness))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
