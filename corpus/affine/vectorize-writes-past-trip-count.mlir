// corpus format: 1
// passes: builtin.module(func.func(affine-super-vectorize{virtual-vector-size=4}))
// expected: 9 2
// status: known
// pass: affine-super-vectorize
// kind: wrong-result
// actual: 9 9
// signature: miscompile/affine-super-vectorize/pass+affine.for
// wrong on: 19 20 21 22
// why: The last vector iteration is not masked by the loop bound, so it stores to elements that the loop never reaches, or divides by padding.
// report: https://github.com/llvm/llvm-project/issues/218120
// on main: open
// found by: others
func.func @main() {
  %old = arith.constant 2 : i32
  %new = arith.constant 9 : i32
  %row = memref.alloca() : memref<12xi32>
  linalg.fill ins(%old : i32) outs(%row : memref<12xi32>)
  affine.for %k = 0 to 9 {
    affine.store %new, %row[%k] : memref<12xi32>
  }
  %in = affine.load %row[8] : memref<12xi32>
  %out = affine.load %row[10] : memref<12xi32>
  vector.print %in : i32
  vector.print %out : i32
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-super-vectorize{virtual-vector-size=4}))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
