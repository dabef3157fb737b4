// corpus format: 1
// passes: builtin.module(canonicalize)
// expected: ( ( 1 1 ) ( 1 1 ) )
// status: known
// pass: canonicalize
// kind: wrong-result
// actual: ( ( 6 6 ) ( 6 6 ) )
// signature: miscompile/canonicalize/ElideUnitDimsInMultiDimReduction
// wrong on: 16 17 19 20 21 22
// why: ElideUnitDimsInMultiDimReduction combines source and accumulator when no dimension is reduced, where the folder and the lowering give the source.
// report: https://github.com/llvm/llvm-project/pull/188983
// on main: fixed https://github.com/llvm/llvm-project/pull/188983
// found by: fuzzing
func.func @main() {
  %a = arith.constant dense<1> : vector<2x2xi32>
  %b = arith.constant dense<5> : vector<2x2xi32>
  %r = vector.multi_reduction <add>, %a, %b [] : vector<2x2xi32> to vector<2x2xi32>
  vector.print %r : vector<2x2xi32>
  return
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
