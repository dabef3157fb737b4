// corpus format: 1
// passes: builtin.module(func.func(affine-loop-coalescing))
// expected: 20
// status: known
// pass: affine-loop-coalescing
// kind: wrong-result
// actual: 0
// signature: miscompile/affine-loop-coalescing/pass+loop+loop-results+nest+scf.for
// wrong on: 19 20 21 22
// why: The outer loop-carried value is identified with the inner one even though the inner body also reads the outer value directly.
// report: https://github.com/llvm/llvm-project/issues/216289
// on main: open
// found by: others
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %start = arith.constant 5 : i32
  %n = scf.for %r = %c0 to %c2 step %c1 iter_args(%row = %start) -> i32 {
    %m = scf.for %c = %c0 to %c3 step %c1 iter_args(%cur = %row) -> i32 {
      %z = arith.subi %cur, %row : i32
      scf.yield %z : i32
    }
    scf.yield %m : i32
  }
  vector.print %n : i32
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-coalescing))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
