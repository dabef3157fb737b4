// corpus format: 1
// passes: builtin.module(ownership-based-buffer-deallocation)
// status: known
// pass: ownership-based-buffer-deallocation
// kind: invalid-ir
// signature: invalid-ir/ownership-based-buffer-deallocation/operand-count-does-not-match-with-the-total-size-specified
// wrong on: 19 20 21 22
// why: An ownership flag is appended to the operands of an affine.for without an update of its operandSegmentSizes.
// on main: open
// found by: fuzzing
module {
  func.func private @f1(%buffer: memref<1xi32, strided<[1], offset: ?>>, %buffer_0: memref<1xi32, strided<[1], offset: ?>>) {
    %result = affine.for %i = 0 to 1 iter_args(%carried = %buffer_0) -> (memref<1xi32, strided<[1], offset: ?>>) {
      affine.yield %buffer : memref<1xi32, strided<[1], offset: ?>>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(ownership-based-buffer-deallocation)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
