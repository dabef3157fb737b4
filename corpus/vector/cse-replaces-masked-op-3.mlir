// corpus format: 1
// passes: builtin.module(cse)
// expected: 1
// status: known
// pass: cse
// kind: wrong-result
// actual: 0
// signature: miscompile/cse/pass+kind=mul+masked+vector.from_elements+vector.reduction
// variant of: cse-replaces-masked-op
// wrong on: 19 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %cst = arith.constant 1.000000e+00 : f32
    %cst_0 = arith.constant dense<false> : vector<1xi1>
    %cst_1 = arith.constant dense<0.000000e+00> : vector<1xf32>
    %reduction = vector.reduction <mul>, %cst_1, %cst : vector<1xf32> into f32
    %from_elements = vector.from_elements %cst, %cst, %cst, %reduction : vector<4xf32>
    %mask = vector.mask %cst_0 { vector.reduction <mul>, %cst_1, %cst : vector<1xf32> into f32 } : vector<1xi1> -> f32
    vector.print %mask : f32
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(cse)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
