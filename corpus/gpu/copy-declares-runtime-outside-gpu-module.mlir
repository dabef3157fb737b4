// corpus format: 1
// passes: builtin.module(convert-to-llvm)
// status: known
// pass: convert-to-llvm
// kind: invalid-ir
// signature: invalid-ir/convert-to-llvm/does-not-reference-a-symbol-in-the-current-scope
// wrong on: 22
// why: The lowering of a strided memref.copy declares memrefCopy in the enclosing builtin.module, where a call inside a gpu.module cannot see it.
// contested: nothing says that this conversion supports code in a gpu.module
// found by: fuzzing
module {
  gpu.module @main_kernel_0 {
    gpu.func @main_kernel(%n: index, %buffer: memref<1x2xi32>) attributes {known_block_size = array<i32: 1, 1, 1>} {
      %subview = memref.subview %buffer[%n, %n] [2, 1] [1, 1] : memref<1x2xi32> to memref<2x1xi32, strided<[2, 1], offset: ?>>
      memref.copy %subview, %subview : memref<2x1xi32, strided<[2, 1], offset: ?>> to memref<2x1xi32, strided<[2, 1], offset: ?>>
      gpu.return
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-to-llvm)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
