// corpus format: 1
// passes: builtin.module(math-expand-ops)
// expected: 0
// status: known
// pass: math-expand-ops
// kind: wrong-result
// actual: 1
// signature: miscompile/math-expand-ops/pattern-of-math.clampf+math
// wrong on: 22
// why: The expansion of math.clampf takes the minimum with the lower bound and then the maximum with the upper one, so it always gives the upper bound. The formula in the op's documentation has the same swap.
// contested: the formula in the op's documentation gives the same result
// found by: fuzzing
module {
  func.func @main() {
    %cst = arith.constant 1.000000e+00 : f32
    %cst_0 = arith.constant 0.000000e+00 : f32
    %clampf = math.clampf %cst_0 to [%cst_0, %cst] : f32
    vector.print %clampf : f32
    return
  }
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
