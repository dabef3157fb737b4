// corpus format: 1
// passes: builtin.module(cse)
// expected: ( 0 0 0 0 0 0 0 )
// status: known
// pass: cse
// kind: wrong-result
// actual: ( 1 1 1 1 1 1 1 )
// signature: miscompile/cse/pass+masked+vector.interleave+vector.multi_reduction
// variant of: cse-replaces-masked-op
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %cst = arith.constant dense<0.000000e+00> : vector<7xf32>
    %cst_0 = arith.constant dense<1.000000e+00> : vector<7x1xf32>
    %cst_1 = arith.constant dense<false> : vector<7x1xi1>
    %multi_reduction = vector.multi_reduction <add>, %cst_0, %cst [1] : vector<7x1xf32> to vector<7xf32>
    %interleave = vector.interleave %multi_reduction, %multi_reduction : vector<7xf32> -> vector<14xf32>
    %mask = vector.mask %cst_1 { vector.multi_reduction <add>, %cst_0, %cst [1] : vector<7x1xf32> to vector<7xf32> } : vector<7x1xi1> -> vector<7xf32>
    vector.print %mask : vector<7xf32>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(cse)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
