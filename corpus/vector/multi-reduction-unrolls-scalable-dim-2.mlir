// corpus format: 1
// passes: builtin.module(func.func(lower-vector-multi-reduction{lowering-strategy=inner-reduction}))
// expected: ( 0 1 2 3 4 5 6 7 )
// status: known
// pass: lower-vector-multi-reduction
// kind: wrong-result
// actual: ( 0 0 0 0 0 0 0 0 )
// signature: miscompile/lower-vector-multi-reduction/TwoDimMultiReductionToReduction+of-index+vector.multi_reduction+vector.step+vector.transpose
// variant of: multi-reduction-unrolls-scalable-dim
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %cst = arith.constant dense<0> : vector<1x[1]xindex>
    %step = vector.step : vector<[1]xindex>
    %multi_reduction = vector.multi_reduction <add>, %cst, %step [0] : vector<1x[1]xindex> to vector<[1]xindex>
    vector.print %multi_reduction : vector<[1]xindex>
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
      vscale: "8"
    }
  }
#-}
