// corpus format: 1
// passes: builtin.module(math-expand-ops)
// expected: 9
// status: known
// pass: math-expand-ops
// kind: wrong-result
// actual: nan
// signature: miscompile/math-expand-ops/pattern-of-math.powf+math
// contested: support for a negative base was dropped on purpose, although the documentation of math.powf does not exclude one
// wrong on: 22
// why: math.powf becomes exp(b * log(a)), which is NaN for a negative base and for 0 to the power of 0.
// report: https://github.com/llvm/llvm-project/pull/193231
// found by: fuzzing
func.func @raise(%base: f64, %power: f64) -> f64 {
  %raised = math.powf %base, %power : f64
  return %raised : f64
}
func.func @main() {
  %base = arith.constant -3.0 : f64
  %power = arith.constant 2.0 : f64
  %raised = call @raise(%base, %power) : (f64, f64) -> f64
  vector.print %raised : f64
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(math-expand-ops)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
