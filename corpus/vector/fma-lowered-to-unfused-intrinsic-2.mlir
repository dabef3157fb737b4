// corpus format: 1
// passes: builtin.module(convert-vector-to-llvm)
// expected: ( -109051912 )
// status: known
// pass: convert-vector-to-llvm
// kind: wrong-result
// actual: ( -109051920 )
// signature: miscompile/convert-to-llvm/pass+vector.outerproduct
// variant of: fma-lowered-to-unfused-intrinsic
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %cst = arith.constant 0xCB000001 : f32
    %cst_0 = arith.constant dense<2.000000e+00> : vector<1xf32>
    %cst_1 = arith.constant dense<1.300000e+01> : vector<1xf32>
    %outerproduct = vector.outerproduct %cst_1, %cst, %cst_0 {kind = #vector.kind<add>} : vector<1xf32>, f32
    vector.print %outerproduct : vector<1xf32>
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
