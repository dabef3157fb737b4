// corpus format: 1
// passes: builtin.module(convert-vector-to-llvm)
// status: known
// pass: convert-vector-to-llvm
// kind: invalid-ir
// signature: invalid-ir/convert-to-llvm/wrong-type+vector.reduction
// wrong on: 16 17 19 20 21 22
// why: The lowering of a masked reduction passes its accumulator to the intrinsic without converting index to an integer.
// found by: fuzzing
module {
  func.func private @f0(%n: index) -> index {
    %cst = arith.constant dense<false> : vector<1xi1>
    %cst_0 = arith.constant dense<0> : vector<1xindex>
    %mask = vector.mask %cst { vector.reduction <add>, %cst_0, %n : vector<1xindex> into index } : vector<1xi1> -> index
    return %mask : index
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
