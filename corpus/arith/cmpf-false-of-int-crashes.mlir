// corpus format: 1
// passes: builtin.module(canonicalize)
// expected: 0
// status: known
// pass: canonicalize
// kind: compiler-crash
// signature: compiler-crash/canonicalize/CmpFIntToFPConst::matchAndRewrite
// wrong on: 16 19 20 21 22
// why: CmpFIntToFPConst passes the predicates true and false to convertToIntegerPredicate, which has no case for them and reaches llvm_unreachable.
// on main: open
// found by: fuzzing
func.func @never(%x: i32) -> i1 {
  %zero = arith.constant 0.0 : f32
  %f = arith.sitofp %x : i32 to f32
  %r = arith.cmpf false, %f, %zero : f32
  return %r : i1
}
func.func @main() {
  %x = arith.constant 1 : i32
  %r = func.call @never(%x) : (i32) -> i1
  vector.print %r : i1
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
