// corpus format: 1
// passes: builtin.module(convert-vector-to-llvm)
// expected: 0
// status: known
// pass: convert-vector-to-llvm
// kind: invalid-ir
// signature: invalid-ir/convert-to-llvm/wrong-type/vector.deinterleave
// variant of: deinterleave-of-index-not-converted
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %cst = arith.constant dense<0> : vector<6xindex>
    %c0 = arith.constant 0 : index
    %cst_0 = arith.constant dense<false> : vector<3xi1>
    %deinterleave, %deinterleave_1 = vector.deinterleave %cst : vector<6xindex> -> vector<3xindex>
    %mask = vector.mask %cst_0 { vector.multi_reduction <or>, %deinterleave, %c0 [0] : vector<3xindex> to index } : vector<3xi1> -> index
    vector.print %mask : index
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-vector-to-llvm)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
