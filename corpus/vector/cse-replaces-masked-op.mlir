// corpus format: 1
// passes: builtin.module(cse)
// expected: ( 1 ) ( 0 )
// status: known
// pass: cse
// kind: wrong-result
// actual: ( 1 ) ( 1 )
// signature: miscompile/cse/vector.transfer_read:masked
// wrong on: 16 17 19 20 21 22
// why: An op inside vector.mask is replaced by an equal op outside it, so the mask no longer applies.
// found by: fuzzing
module {
  func.func @main() {
    %cst = arith.constant dense<false> : vector<1xi1>
    %cst_0 = arith.constant dense<1> : tensor<1xindex>
    %c0 = arith.constant 0 : index
    %transfer_read = vector.transfer_read %cst_0[%c0], %c0 {in_bounds = [true]} : tensor<1xindex>, vector<1xindex>
    %mask = vector.mask %cst { vector.transfer_read %cst_0[%c0], %c0 {in_bounds = [true]} : tensor<1xindex>, vector<1xindex> } : vector<1xi1> -> vector<1xindex>
    vector.print %transfer_read : vector<1xindex>
    vector.print %mask : vector<1xindex>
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
