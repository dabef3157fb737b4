// corpus format: 1
// passes: builtin.module(func.func(lower-vector-multi-reduction))
// expected: ( 1 )
// status: known
// pass: lower-vector-multi-reduction
// kind: lowering-failure
// signature: lowering-failure/lower-vector-multi-reduction/failed-without-a-message
// wrong on: 21 22
// why: The pass fails without a message on a masked reduction of two of three dimensions, likely because its patterns do not converge.
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<0> : vector<3x3x1xi32>
    %cst_0 = arith.constant dense<1> : vector<1xi32>
    %create_mask = vector.create_mask %c0, %c0, %c0 : vector<3x3x1xi1>
    %mask = vector.mask %create_mask { vector.multi_reduction <maxsi>, %cst, %cst_0 [0, 1] : vector<3x3x1xi32> to vector<1xi32> } : vector<3x3x1xi1> -> vector<1xi32>
    vector.print %mask : vector<1xi32>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(lower-vector-multi-reduction))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
