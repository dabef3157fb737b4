// corpus format: 1
// passes: builtin.module(int-range-optimizations)
// expected: 0 1 1
// status: known
// pass: int-range-optimizations
// kind: wrong-result
// actual: 1 1 1
// signature: miscompile/dataflow/pass+affine.apply+effect-in-loop+loop+map-division
// wrong on: 22
// why: A short range taken modulo a constant is assumed to stay contiguous even when it crosses a multiple of the modulus.
// report: https://github.com/llvm/llvm-project/pull/188842
// on main: fixed https://github.com/llvm/llvm-project/pull/188842
// found by: others
func.func @main() {
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %c9 = arith.constant 9 : index
  %c12 = arith.constant 12 : index
  scf.for %k = %c9 to %c12 step %c1 {
    %m = affine.apply affine_map<(d) -> (d mod 5)>(%k)
    %small = arith.cmpi ult, %m, %c3 : index
    %v = arith.extui %small : i1 to i32
    vector.print %v : i32
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(int-range-optimizations)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
