// corpus format: 1
// passes: builtin.module(canonicalize)
// expected: ( 1 0 0 0 )
// status: known
// pass: canonicalize
// kind: wrong-result
// actual: ( 1 1 1 1 )
// signature: miscompile/canonicalize/StepCompareFolder+of-index
// wrong on: 22
// why: StepCompareFolder takes the base size of a scalable vector.step for its length, so it folds a comparison with a constant that the further lanes reach.
// found by: fuzzing
module {
  func.func @main() {
    %c1 = arith.constant 1 : index
    %step = vector.step : vector<[1]xindex>
    %broadcast = vector.broadcast %c1 : index to vector<[1]xindex>
    %condition = arith.cmpi ult, %step, %broadcast : vector<[1]xindex>
    vector.print %condition : vector<[1]xi1>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1",
      vscale: "4"
    }
  }
#-}
