// corpus format: 1
// passes: builtin.module(normalize-memrefs)
// status: known
// pass: normalize-memrefs
// kind: invalid-ir
// signature: invalid-ir/normalize-memrefs/wrong-type
// wrong on: 16 17 19 20 21 22
// why: A function's argument gets the identity layout, but a memref.cast of it keeps its old result type.
// on main: open
// found by: fuzzing
module {
  func.func private @f1(%buffer: memref<1xi32, strided<[4], offset: 1>>) {
    %cast = memref.cast %buffer : memref<1xi32, strided<[4], offset: 1>> to memref<?xi32, strided<[4], offset: 1>>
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
