// corpus format: 1
// passes: builtin.module(test-math-polynomial-approximation)
// expected: ( 0 1 )
// status: known
// pass: test-math-polynomial-approximation
// kind: undefined-behavior
// signature: miscompile/test-math-polynomial-approximation/ExpApproximation+math
// contested: the pass approximates, and does not say how well or for which operands
// wrong on: 22
// why: Likely ExpApproximation lets a NaN through its clamps to arith.fptosi, whose poison then reaches the result.
// found by: fuzzing
func.func @grow(%v: vector<2xf32>) -> vector<2xf32> {
  %e = math.exp %v : vector<2xf32>
  return %e : vector<2xf32>
}
func.func @main() {
  %v = arith.constant dense<[0.0, 0x7FC00000]> : vector<2xf32>
  %e = call @grow(%v) : (vector<2xf32>) -> vector<2xf32>
  %nan = arith.cmpf uno, %e, %e : vector<2xf32>
  vector.print %nan : vector<2xi1>
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-math-polynomial-approximation)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
