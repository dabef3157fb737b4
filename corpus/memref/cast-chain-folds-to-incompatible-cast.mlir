// corpus format: 1
// passes: builtin.module(canonicalize)
// status: known
// pass: canonicalize
// kind: invalid-ir
// signature: miscompile/canonicalize/fold-of-memref.cast+dynamic+layout
// wrong on: 16 17 19 20 21 22
// why: Two casts through an unranked memref become one although their ends are incompatible, as they may be in code that never runs.
// on main: open
// found by: fuzzing
module {
  func.func @main() {
    %buffer = memref.alloca() : memref<1x1xi32>
    affine.for %i = 0 to 0 {
      %cast = memref.cast %buffer : memref<1x1xi32> to memref<*xi32>
      %cast_0 = memref.cast %cast : memref<*xi32> to memref<2x?xi32, strided<[?, ?], offset: ?>>
      func.call @use(%cast_0) : (memref<2x?xi32, strided<[?, ?], offset: ?>>) -> ()
    }
    return
  }
  func.func private @use(%buffer: memref<2x?xi32, strided<[?, ?], offset: ?>>) {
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
