// corpus format: 1
// passes: builtin.module(canonicalize)
// expected: ( 0 )
// status: known
// pass: canonicalize
// kind: wrong-result
// actual: ( 1 )
// signature: miscompile/canonicalize/ElideUnitDimsInMultiDimReduction+masked
// wrong on: 17 19 20 21 22
// why: ElideUnitDimsInMultiDimReduction passes the accumulator and the source to makeArithReduction in swapped order, so a lane that is masked off gets the source's value and not the accumulator's.
// on main: open
// found by: fuzzing
module {
  func.func @main() {
    %cst = arith.constant dense<1> : vector<1x1xi32>
    %cst_0 = arith.constant dense<0> : vector<1xi32>
    %cst_1 = arith.constant dense<false> : vector<1x1xi1>
    %mask = vector.mask %cst_1 { vector.multi_reduction <add>, %cst, %cst_0 [0] : vector<1x1xi32> to vector<1xi32> } : vector<1x1xi1> -> vector<1xi32>
    vector.print %mask : vector<1xi32>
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
      format: "1"
    }
  }
#-}
