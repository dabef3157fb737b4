// corpus format: 1
// passes: builtin.module(func.func(affine-loop-invariant-code-motion))
// expected: 14
// status: known
// pass: affine-loop-invariant-code-motion
// kind: wrong-result
// actual: 77
// signature: miscompile/affine-loop-invariant-code-motion/pass+empty-loop+loop
// wrong on: 19 20 21 22
// why: runOnAffineForOp hoists ops that may not be speculated, such as a store or a division, without checking that the loop runs at least once.
// report: https://github.com/llvm/llvm-project/pull/189165
// on main: fixed https://github.com/llvm/llvm-project/pull/189165
// found by: others
func.func @main() {
  %kept = arith.constant 14 : i32
  %never = arith.constant 77 : i32
  %cell = memref.alloca() : memref<2xi32>
  affine.store %kept, %cell[1] : memref<2xi32>
  affine.for %k = 6 to 6 {
    affine.store %never, %cell[1] : memref<2xi32>
  }
  %v = affine.load %cell[1] : memref<2xi32>
  vector.print %v : i32
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-invariant-code-motion))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
