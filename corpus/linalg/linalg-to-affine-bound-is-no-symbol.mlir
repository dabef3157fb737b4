// corpus format: 1
// passes: builtin.module(convert-linalg-to-affine-loops)
// status: known
// pass: convert-linalg-to-affine-loops
// kind: invalid-ir
// signature: invalid-ir/convert-linalg-to-affine-loops/LinalgRewritePattern/no-affine-dimension-or-symbol
// wrong on: 16 17 19 20 21 22
// why: A dynamic size becomes the bound of an affine.for without a test that it is a valid affine dimension or symbol there.
// found by: fuzzing
func.func @main() {
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %zero = arith.constant 0 : i32
  scf.for %size = %c1 to %c3 step %c1 {
    %buffer = memref.alloca(%size) : memref<?xi32>
    linalg.fill ins(%zero : i32) outs(%buffer : memref<?xi32>)
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-linalg-to-affine-loops)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
