// corpus format: 1
// passes: builtin.module(sccp)
// expected: 20
// status: known
// pass: sccp
// kind: wrong-result
// actual: 50
// signature: miscompile/dataflow/pass+arith.fptosi+division+loop+loop-results+step
// variant of: constant-propagation-keeps-trial-fold
// wrong on: 21 22
// found by: fuzzing
module {
  func.func @main() {
    %c3 = arith.constant 3 : index
    %c7 = arith.constant 7 : index
    %c0_i32 = arith.constant 0 : i32
    %cst = arith.constant dense<[5.000000e+01, 6.200000e+01, 2.000000e+01]> : vector<3xf32>
    %result = scf.for %i = %c3 to %c7 step %c3 iter_args(%carried = %c0_i32) -> (i32) {
      %cast = arith.index_cast %carried : i32 to index
      %remui = arith.remui %cast, %c3 : index
      %element = vector.extract %cst[%remui] : f32 from vector<3xf32>
      %fptosi = arith.fptosi %element : f32 to i32
      scf.yield %fptosi : i32
    }
    vector.print %result : i32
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
