// corpus format: 1
// passes: builtin.module(arith-int-range-narrowing{int-bitwidths-supported=1,8,16,32,64})
// expected: ( 0 )
// status: known
// pass: arith-int-range-narrowing
// kind: wrong-result
// actual: ( 1 )
// signature: miscompile/arith-int-range-narrowing/NarrowCmpI+of-index+vector.step
// variant of: narrowing-ignores-signedness
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %cst = arith.constant dense<1> : vector<1xindex>
    %step = vector.step : vector<1xindex>
    %condition = arith.cmpi sge, %step, %cst : vector<1xindex>
    vector.print %condition : vector<1xi1>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=1,8,16,32,64})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
