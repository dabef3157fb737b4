// corpus format: 1
// passes: builtin.module(func.func(lower-vector-multi-reduction{lowering-strategy=inner-reduction}))
// expected: ( 1 1 1 1 )
// status: known
// pass: lower-vector-multi-reduction
// kind: wrong-result
// actual: ( 1 0 0 0 )
// signature: miscompile/lower-vector-multi-reduction/TwoDimMultiReductionToReduction+vector.multi_reduction+vector.transpose
// wrong on: 22
// why: TwoDimMultiReductionToReduction emits one vector.reduction for each row of the static shape, even if the parallel dimension is scalable. The lanes beyond its base size stay zero.
// found by: fuzzing
module {
  func.func @main() {
    %cst = arith.constant dense<1> : vector<1x[1]xi32>
    %cst_0 = arith.constant dense<0> : vector<[1]xi32>
    %multi_reduction = vector.multi_reduction <add>, %cst, %cst_0 [0] : vector<1x[1]xi32> to vector<[1]xi32>
    vector.print %multi_reduction : vector<[1]xi32>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(lower-vector-multi-reduction{lowering-strategy=inner-reduction}))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1",
      vscale: "4"
    }
  }
#-}
