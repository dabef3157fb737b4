// corpus format: 1
// passes: builtin.module(convert-vector-to-llvm)
// expected: ( ( -14017420 ) )
// status: known
// pass: convert-vector-to-llvm
// kind: wrong-result
// actual: ( ( -1e-45 ) )
// signature: miscompile/convert-to-llvm/pass+kind=maximumf+masked+vector.reduction
// variant of: masked-maximum-has-wrong-neutral
// wrong on: 19 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %cst = arith.constant dense<0xCB55E38C> : vector<1x1xf32>
    %cst_0 = arith.constant dense<0.000000e+00> : vector<1x1x1xf32>
    %cst_1 = arith.constant dense<false> : vector<1x1x1xi1>
    %mask = vector.mask %cst_1 { vector.multi_reduction <maximumf>, %cst_0, %cst [2] : vector<1x1x1xf32> to vector<1x1xf32> } : vector<1x1x1xi1> -> vector<1x1xf32>
    vector.print %mask : vector<1x1xf32>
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
      format: "1",
      route: "2587"
    }
  }
#-}
