// corpus format: 1
// passes: builtin.module(arith-unsigned-when-equivalent)
// status: known
// pass: arith-unsigned-when-equivalent
// kind: compiler-crash
// signature: compiler-crash/dataflow/mlir::dataflow::IntegerRangeAnalysis::visitNonControlFlowArguments
// variant of: int-range-affine-for-without-constant-bounds
// wrong on: 22
// found by: fuzzing
#map = affine_map<() -> (0, 0)>
#map1 = affine_map<(d0) -> (d0)>
module {
  func.func @f0() {
    affine.for %i = 0 to min #map() {
      affine.for %j = #map1(%i) to 0 {
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-unsigned-when-equivalent)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
