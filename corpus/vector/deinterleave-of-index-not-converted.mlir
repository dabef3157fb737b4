// corpus format: 1
// passes: builtin.module(convert-vector-to-llvm)
// expected: valid IR
// status: known
// pass: convert-vector-to-llvm
// kind: invalid-ir
// signature: invalid-ir/convert-to-llvm/wrong-type+vector.deinterleave
// wrong on: 19 20 21 22
// why: The lowering builds llvm.shufflevector with an operand of the unconverted vector of index.
// found by: fuzzing
module {
  func.func private @f1() -> vector<2x2x2xindex> {
    %cst = arith.constant dense<0> : vector<2x2x4xindex>
    %deinterleave, %deinterleave_0 = vector.deinterleave %cst : vector<2x2x4xindex> -> vector<2x2x2xindex>
    return %deinterleave : vector<2x2x2xindex>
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
