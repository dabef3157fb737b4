// corpus format: 1
// passes: builtin.module(func.func(affine-scalrep))
// expected: 32
// status: fixed
// pass: affine-scalrep
// kind: wrong-result
// wrong on: 19 20
// why: Store-to-load forwarding does not see the back edge of an enclosing scf.for, so the initial value reaches every iteration.
// report: https://github.com/llvm/llvm-project/issues/53034
// on main: fixed
// found by: others
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %two = arith.constant 2 : i32
  %cell = memref.alloca() : memref<1xi32>
  affine.store %two, %cell[0] : memref<1xi32>
  scf.for %k = %c0 to %c4 step %c1 {
    %v = affine.load %cell[0] : memref<1xi32>
    %w = arith.muli %v, %two : i32
    affine.store %w, %cell[0] : memref<1xi32>
  }
  %r = memref.load %cell[%c0] : memref<1xi32>
  vector.print %r : i32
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
