// corpus format: 1
// passes: builtin.module(func.func(affine-scalrep))
// expected: 31
// status: known
// pass: affine-scalrep
// kind: wrong-result
// actual: 0
// signature: miscompile/affine-scalrep/pass+affine.vector_store
// wrong on: 19 20 21 22
// why: A vector store counts as dead when a later store starts at the same index, even if that one is narrower.
// report: https://github.com/llvm/llvm-project/issues/113687
// on main: fixed https://github.com/llvm/llvm-project/pull/189248
// found by: others
func.func @main() {
  %c3 = arith.constant 3 : index
  %zero = arith.constant 0 : i32
  %wide = arith.constant dense<31> : vector<4xi32>
  %narrow = arith.constant dense<8> : vector<2xi32>
  %row = memref.alloca() : memref<4xi32>
  linalg.fill ins(%zero : i32) outs(%row : memref<4xi32>)
  affine.vector_store %wide, %row[0] : memref<4xi32>, vector<4xi32>
  affine.vector_store %narrow, %row[0] : memref<4xi32>, vector<2xi32>
  %v = memref.load %row[%c3] : memref<4xi32>
  vector.print %v : i32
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
