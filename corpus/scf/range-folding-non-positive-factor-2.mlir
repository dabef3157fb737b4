// corpus format: 1
// passes: builtin.module(scf-for-loop-range-folding)
// status: known
// pass: scf-for-loop-range-folding
// kind: undefined-behavior
// signature: miscompile/scf-for-loop-range-folding/pass+empty-loop+loop-results+nest+scf.for+step
// variant of: range-folding-non-positive-factor
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func private @f1() -> index {
    %cst = arith.constant 0.000000e+00 : f32
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %result = scf.for %i = %c1 to %c2 step %c1 iter_args(%carried = %cst) -> (f32) {
      %product = arith.muli %i, %c0 : index
      %result_0 = scf.for %j = %c1 to %product step %c2 iter_args(%carried_1 = %carried) -> (f32) {
        scf.yield %cst : f32
      }
      scf.yield %result_0 : f32
    }
    %condition = arith.cmpf ogt, %result, %cst : f32
    %extui = arith.extui %condition : i1 to i32
    %cast = arith.index_cast %extui : i32 to index
    return %cast : index
  }
  func.func @main() {
    %result = call @f1() : () -> index
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(scf-for-loop-range-folding)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
