// corpus format: 1
// passes: builtin.module(int-range-optimizations)
// expected: 0 1
// status: known
// pass: int-range-optimizations
// kind: wrong-result
// actual: 0 0
// signature: miscompile/dataflow/pass+effect-in-loop+loop+loop-results+of-index+vector.from_elements
// variant of: constant-propagation-keeps-trial-fold
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %from_elements = vector.from_elements %c0, %c1 : vector<2xindex>
    %result = scf.while (%carried = %c0) : (index) -> index {
      %condition = arith.cmpi slt, %carried, %c2 : index
      scf.condition(%condition) %carried : index
    } do {
    ^bb0(%carried: index):
      %sum = arith.addi %carried, %c1 : index
      %element = vector.extract %from_elements[%carried] : index from vector<2xindex>
      vector.print %element : index punctuation <no_punctuation>
      scf.yield %sum : index
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(int-range-optimizations)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
