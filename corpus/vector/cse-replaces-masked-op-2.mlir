// corpus format: 1
// passes: builtin.module(cse)
// expected: ( 0 ) ( 1 )
// status: known
// pass: cse
// kind: wrong-result
// actual: ( 0 ) ( 0 )
// signature: miscompile/cse/pass+masked+vector.transfer_read
// variant of: cse-replaces-masked-op
// wrong on: 17 19 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %cst = arith.constant 1.000000e+00 : f32
    %cst_0 = arith.constant dense<0.000000e+00> : tensor<1x1xf32>
    %cst_1 = arith.constant dense<false> : vector<1xi1>
    %transfer_read = vector.transfer_read %cst_0[%c0, %c0], %cst {in_bounds = [true]} : tensor<1x1xf32>, vector<1xf32>
    %mask = vector.mask %cst_1 { vector.transfer_read %cst_0[%c0, %c0], %cst {in_bounds = [true]} : tensor<1x1xf32>, vector<1xf32> } : vector<1xi1> -> vector<1xf32>
    vector.print %transfer_read : vector<1xf32>
    vector.print %mask : vector<1xf32>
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
