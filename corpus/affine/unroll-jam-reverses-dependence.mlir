// corpus format: 1
// passes: builtin.module(func.func(affine-loop-unroll-jam{unroll-jam-factor=2}))
// expected: 3
// status: known
// pass: affine-loop-unroll-jam
// kind: wrong-result
// actual: 2
// signature: miscompile/affine-loop-unroll-jam/pass+affine.for+loop+nest
// contested: the pass tests no dependences, and its documentation does not say whether that is left to the caller
// wrong on: 19 20 21 22
// why: The pass jams without any dependence test, so a row reads its predecessor's next column before that is written.
// report: https://github.com/llvm/llvm-project/pull/196554
// on main: open
// found by: others
func.func @wave(%g: memref<3x4xi32>) {
  affine.for %r = 0 to 2 {
    affine.for %c = 0 to 3 {
      %up = affine.load %g[%r, %c + 1] : memref<3x4xi32>
      %one = arith.constant 1 : i32
      %v = arith.addi %up, %one : i32
      affine.store %v, %g[%r + 1, %c] : memref<3x4xi32>
    }
  }
  return
}
func.func @main() {
  %one = arith.constant 1 : i32
  %g = memref.alloca() : memref<3x4xi32>
  linalg.fill ins(%one : i32) outs(%g : memref<3x4xi32>)
  func.call @wave(%g) : (memref<3x4xi32>) -> ()
  %v = affine.load %g[2, 0] : memref<3x4xi32>
  vector.print %v : i32
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll-jam{unroll-jam-factor=2}))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
