// corpus format: 1
// passes: builtin.module(func.func(affine-scalrep))
// expected: 1
// status: known
// pass: affine-scalrep
// kind: leak
// signature: leak/affine-scalrep/pass+memref.realloc
// wrong on: 17 19 20 21 22
// why: affineScalarReplace takes memref.realloc for a plain allocation, since hasSingleEffect looks only at effects on the result. It erases the realloc with its dealloc, and nothing frees the source.
// on main: open
// found by: hand
func.func @main() {
  %one = arith.constant 1 : i32
  %buffer = memref.alloc() : memref<1xi32>
  %grown = memref.realloc %buffer : memref<1xi32> to memref<2xi32>
  affine.store %one, %grown[0] : memref<2xi32>
  %x = affine.load %grown[0] : memref<2xi32>
  vector.print %x : i32
  memref.dealloc %grown : memref<2xi32>
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-scalrep))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
