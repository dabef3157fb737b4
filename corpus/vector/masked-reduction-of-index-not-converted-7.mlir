// corpus format: 1
// passes: builtin.module(convert-vector-to-llvm)
// status: known
// pass: convert-vector-to-llvm
// kind: invalid-ir
// signature: invalid-ir/convert-to-llvm/wrong-type+vector.insert+vector.reduction+vector.transfer_write
// variant of: masked-reduction-of-index-not-converted
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<0> : vector<1xindex>
    %cst_0 = arith.constant dense<false> : vector<1xi1>
    %mask = vector.mask %cst_0 { vector.reduction <and>, %cst, %c0 : vector<1xindex> into index } : vector<1xi1> -> index
    %insert = vector.insert %mask, %cst [0] : index into vector<1xindex>
    %buffer = memref.alloca() : memref<1x1xindex>
    vector.transfer_write %insert, %buffer[%c0, %c0] {in_bounds = [true]} : vector<1xindex>, memref<1x1xindex>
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
