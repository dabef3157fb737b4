// corpus format: 1
// passes: builtin.module(fold-memref-alias-ops)
// expected: 5
// status: known
// pass: fold-memref-alias-ops
// kind: compiler-crash
// signature: compiler-crash/fold-memref-alias-ops/StoreOpOfSubViewOpFolder::matchAndRewrite
// wrong on: 16 17 19 20 21 22
// why: SubViewOp::getDroppedDims matches the result's strides against the source's without the subview's steps. When a kept unit dimension has a step, the match fails unchecked or picks the wrong dimension. Main falls back to matching by position, which ends the crash but still ignores the steps.
// on main: open
// found by: fuzzing
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %five = arith.constant 5 : i32
  %grid = memref.alloca() : memref<4x4xi32>
  %cell = memref.subview %grid[1, 0] [1, 1] [1, 2] : memref<4x4xi32> to memref<1xi32, strided<[2], offset: 4>>
  memref.store %five, %cell[%c0] : memref<1xi32, strided<[2], offset: 4>>
  %v = memref.load %grid[%c1, %c0] : memref<4x4xi32>
  vector.print %v : i32
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(fold-memref-alias-ops)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
