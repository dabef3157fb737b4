// corpus format: 1
// passes: builtin.module(convert-math-to-apfloat)
// expected: 0
// status: known
// pass: convert-math-to-apfloat
// kind: invalid-ir
// signature: invalid-ir/convert-math-to-apfloat/IsOpToAPFloatConversion/wrong-type+math
// wrong on: 22
// why: The operand's bits are always extended to i64, which is no valid arith.extui for an f64.
// on main: open
// found by: fuzzing
func.func @infinite(%x: f64) -> i1 {
  %r = math.isinf %x : f64
  return %r : i1
}
func.func @main() {
  %x = arith.constant 1.0 : f64
  %r = func.call @infinite(%x) : (f64) -> i1
  vector.print %r : i1
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-math-to-apfloat)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
