// corpus format: 1
// passes: builtin.module(sccp)
// expected: 0 1
// status: known
// pass: sccp
// kind: wrong-result
// actual: 0 0
// signature: miscompile/dataflow/pass+effect-in-loop+loop+loop-results
// variant of: constant-propagation-keeps-trial-fold
// wrong on: 21 22
// found by: fuzzing
module {
  func.func @main() {
    %cst = arith.constant dense<[0.000000e+00, 1.000000e+00]> : vector<2xf32>
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %result = scf.while (%carried = %c0) : (index) -> index {
      %condition = arith.cmpi slt, %carried, %c2 : index
      scf.condition(%condition) %carried : index
    } do {
    ^bb0(%carried: index):
      %sum = arith.addi %carried, %c1 : index
      %element = vector.extract %cst[%carried] : f32 from vector<2xf32>
      vector.print %element : f32 punctuation <no_punctuation>
      scf.yield %sum : index
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(sccp)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
