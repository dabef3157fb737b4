// corpus format: 1
// passes: builtin.module(fold-memref-alias-ops)
// status: known
// pass: fold-memref-alias-ops
// kind: invalid-ir
// signature: invalid-ir/fold-memref-alias-ops/LoadOpOfSubViewOpFolder/expects-only-one-operation-to-mask
// wrong on: 19 20 21 22
// why: The ops that compute the new indices of a masked transfer are put inside the vector.mask, which may hold only one op.
// found by: fuzzing
module {
  func.func @f4(%n: index, %buffer: memref<2x?xi32>) {
    %c0_i32 = arith.constant 0 : i32
    %cst = arith.constant dense<false> : vector<1xi1>
    %subview = memref.subview %buffer[1, 0] [1, 1] [1, 1] : memref<2x?xi32> to memref<1x1xi32, strided<[?, 1], offset: ?>>
    %mask = vector.mask %cst { vector.transfer_read %subview[%n, %n], %c0_i32 {in_bounds = [true]} : memref<1x1xi32, strided<[?, 1], offset: ?>>, vector<1xi32> } : vector<1xi1> -> vector<1xi32>
    vector.transfer_write %mask, %subview[%n, %n] {in_bounds = [true]} : vector<1xi32>, memref<1x1xi32, strided<[?, 1], offset: ?>>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(fold-memref-alias-ops)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
