// corpus format: 1
// passes: builtin.module(normalize-memrefs)
// status: known
// pass: normalize-memrefs
// kind: undefined-behavior
// signature: miscompile/normalize-memrefs/pass+alias
// variant of: normalize-memrefs-keeps-cast
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %buffer = memref.alloc() : memref<4x4xi32>
    %subview = memref.subview %buffer[1, 0] [2, 4] [1, 1] : memref<4x4xi32> to memref<2x4xi32, strided<[4, 1], offset: 4>>
    %cast = memref.cast %subview : memref<2x4xi32, strided<[4, 1], offset: 4>> to memref<*xi32>
    %cast_0 = memref.cast %cast : memref<*xi32> to memref<2x4xi32, strided<[4, 1], offset: 4>>
    return
  }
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
