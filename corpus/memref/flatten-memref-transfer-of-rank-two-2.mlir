// corpus format: 1
// passes: builtin.module(flatten-memref)
// status: known
// pass: flatten-memref
// kind: invalid-ir
// signature: invalid-ir/flatten-memref/MemRefRewritePattern/expects-a-mask-for-the-maskable-operation
// variant of: flatten-memref-transfer-of-rank-two
// wrong on: 21 22
// found by: fuzzing
module {
  func.func @f0(%x: i32) -> vector<1xi32> {
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<false> : vector<1x1xi1>
    %buffer = memref.alloc() : memref<1x1xi32>
    %mask = vector.mask %cst { vector.transfer_read %buffer[%c0, %c0], %x {in_bounds = [true, true]} : memref<1x1xi32>, vector<1x1xi32> } : vector<1x1xi1> -> vector<1x1xi32>
    %element = vector.extract %mask[0, 0] : i32 from vector<1x1xi32>
    %from_elements = vector.from_elements %x, %element, %x, %x, %x : vector<5xi32>
    %extract_strided_slice = vector.extract_strided_slice %from_elements {offsets = [2], sizes = [1], strides = [1]} : vector<5xi32> to vector<1xi32>
    return %extract_strided_slice : vector<1xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(flatten-memref)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
