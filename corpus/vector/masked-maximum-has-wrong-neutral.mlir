// corpus format: 1
// passes: builtin.module(convert-vector-to-llvm)
// expected: -1
// status: known
// pass: convert-vector-to-llvm
// kind: wrong-result
// actual: -1e-45
// signature: miscompile/convert-to-llvm/pass+kind=maximumf+masked+vector.reduction
// wrong on: 19 20 21 22
// why: Lanes that are masked off in a maximumf reduction become the negative number nearest to zero, not minus infinity.
// report: https://github.com/llvm/llvm-project/pull/222275
// on main: fixed https://github.com/llvm/llvm-project/pull/222275
// found by: fuzzing
module {
  func.func @main() {
    %cst = arith.constant -1.000000e+00 : f32
    %cst_0 = arith.constant dense<false> : vector<1xi1>
    %cst_1 = arith.constant dense<0.000000e+00> : vector<1xf32>
    %mask = vector.mask %cst_0 { vector.reduction <maximumf>, %cst_1, %cst : vector<1xf32> into f32 } : vector<1xi1> -> f32
    vector.print %mask : f32
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-vector-to-llvm)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
