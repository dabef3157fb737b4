// corpus format: 1
// passes: builtin.module(normalize-memrefs)
// status: known
// pass: normalize-memrefs
// kind: compiler-crash
// signature: compiler-crash/normalize-memrefs/mlir::affine::normalizeMemRef
// wrong on: 20 21 22
// why: normalizeMemRefType takes a size of 0 for a dynamic one, and so accepts a layout with a dynamic offset. normalizeMemRef then builds an affine.apply whose operand for that offset is null.
// on main: open
// found by: fuzzing
func.func @view(%buffer: memref<8xi32>, %offset: index) {
  %view = memref.reinterpret_cast %buffer to offset: [%offset], sizes: [0], strides: [1] : memref<8xi32> to memref<0xi32, strided<[1], offset: ?>>
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(normalize-memrefs)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
