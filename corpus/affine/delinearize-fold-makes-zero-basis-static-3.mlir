// corpus format: 1
// passes: builtin.module(affine-expand-index-ops)
// expected: 9223372036854775821
// status: known
// pass: affine-expand-index-ops
// kind: wrong-result
// actual: 22
// signature: miscompile/canonicalize/fold-of-affine.linearize_index
// variant of: delinearize-fold-makes-zero-basis-static
// wrong on: 22
// found by: fuzzing
func.func @position(%plane: index, %row: index, %col: index, %width: index) -> index {
  %least = arith.constant -9223372036854775808 : index
  %flat = affine.linearize_index [%plane, %row, %col] by (%least, %width) : index
  return %flat : index
}
func.func @main() {
  %one = arith.constant 1 : index
  %four = arith.constant 4 : index
  %nine = arith.constant 9 : index
  %flat = call @position(%one, %four, %nine, %one) : (index, index, index, index) -> index
  vector.print %flat : index
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(affine-expand-index-ops)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
