// corpus format: 1
// passes: builtin.module(fold-memref-alias-ops)
// status: known
// pass: fold-memref-alias-ops
// kind: compiler-crash
// signature: compiler-crash/fold-memref-alias-ops/memref.subview
// intermittent: yes
// variant of: subview-dropped-dims-with-step
// wrong on: 16 17 19 20 21 22
// found by: hand
func.func @f(%buffer: memref<1x1xi32>, %n: index) -> memref<?xi32, strided<[?], offset: ?>> {
  %c1 = arith.constant 1 : index
  %column = memref.subview %buffer[0, 0] [1, 1] [%c1, 1] : memref<1x1xi32> to memref<1xi32, strided<[?]>>
  %part = memref.subview %column[%n] [%c1] [1] : memref<1xi32, strided<[?]>> to memref<?xi32, strided<[?], offset: ?>>
  return %part : memref<?xi32, strided<[?], offset: ?>>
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
