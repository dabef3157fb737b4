// corpus format: 1
// passes: builtin.module(canonicalize)
// expected: ( 1 )
// status: known
// pass: canonicalize
// kind: wrong-result
// actual: ( 2 )
// signature: miscompile/canonicalize/CanonicalizeContractAdd
// wrong on: 17 19 20 21 22
// why: CanonicalizeContractAdd replaces the zero accumulator in all its uses by the contraction, also where the same value is a factor.
// on main: open
// found by: fuzzing
func.func @main() {
  %cst = arith.constant dense<1> : vector<1xi32>
  %cst_0 = arith.constant dense<0> : vector<1xi32>
  %cst_1 = arith.constant dense<1> : vector<1x1xi32>
  %contract = vector.contract {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d1)>, affine_map<(d0, d1) -> (d0)>], iterator_types = ["parallel", "reduction"], kind = #vector.kind<add>} %cst_1, %cst_0, %cst_0 : vector<1x1xi32>, vector<1xi32> into vector<1xi32>
  %sum = arith.addi %contract, %cst : vector<1xi32>
  vector.print %sum : vector<1xi32>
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
