// corpus format: 1
// passes: builtin.module(canonicalize)
// status: known
// pass: canonicalize
// kind: invalid-ir
// signature: miscompile/canonicalize/SubViewOpMemRefCastFolder+dynamic+layout+rank-reducing+strides
// variant of: subview-dropped-dims-with-step
// wrong on: 19 20 21 22
// found by: fuzzing
module {
  func.func private @f0(%n: index, %buffer: memref<1x1xi32, strided<[?, ?], offset: ?>>) {
    %c1 = arith.constant 1 : index
    %buffer_0 = memref.alloca(%c1, %c1) : memref<1x?x?xi32>
    %subview = memref.subview %buffer_0[0, 0, %n] [1, 1, 1] [1, 2, 1] : memref<1x?x?xi32> to memref<1x1xi32, strided<[?, ?], offset: ?>>
    memref.copy %subview, %buffer : memref<1x1xi32, strided<[?, ?], offset: ?>> to memref<1x1xi32, strided<[?, ?], offset: ?>>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
