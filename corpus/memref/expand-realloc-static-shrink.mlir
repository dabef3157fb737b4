// corpus format: 1
// passes: builtin.module(expand-realloc)
// expected: 7
// status: known
// pass: expand-realloc
// kind: invalid-ir
// signature: invalid-ir/expand-realloc/slice-along-dimension-runs-out-of-bounds
// wrong on: 21 22
// why: The growing branch is built even for a static shrink, with a subview of the old size in the smaller buffer.
// on main: open
// found by: fuzzing
func.func @main() {
  %c0 = arith.constant 0 : index
  %v = arith.constant 7 : i32
  %m = memref.alloc() : memref<2xi32>
  memref.store %v, %m[%c0] : memref<2xi32>
  %n = memref.realloc %m : memref<2xi32> to memref<1xi32>
  %x = memref.load %n[%c0] : memref<1xi32>
  vector.print %x : i32
  memref.dealloc %n : memref<1xi32>
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(expand-realloc)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
