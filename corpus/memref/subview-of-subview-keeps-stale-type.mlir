// corpus format: 1
// passes: builtin.module(fold-memref-alias-ops)
// status: known
// pass: fold-memref-alias-ops
// kind: invalid-ir
// signature: invalid-ir/fold-memref-alias-ops/SubViewOfSubViewFolder/wrong-type+layout+memref.subview
// wrong on: 16 17 19 20 21 22
// why: The merged subview has constants folded into its offsets or strides, but keeps the dynamic layout of the old result type.
// on main: open
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %buffer = memref.alloca() : memref<3xi32>
    %subview = memref.subview %buffer[0] [3] [1] : memref<3xi32> to memref<3xi32, strided<[1]>>
    %subview_0 = memref.subview %subview[%c0] [2] [1] : memref<3xi32, strided<[1]>> to memref<2xi32, strided<[1], offset: ?>>
    %buffer_1 = memref.alloca() : memref<2xi32>
    memref.copy %buffer_1, %subview_0 : memref<2xi32> to memref<2xi32, strided<[1], offset: ?>>
    return
  }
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
