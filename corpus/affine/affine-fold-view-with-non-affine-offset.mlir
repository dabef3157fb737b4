// corpus format: 1
// passes: builtin.module(affine-fold-memref-alias-ops)
// status: known
// pass: affine-fold-memref-alias-ops
// kind: invalid-ir
// signature: invalid-ir/affine-fold-memref-alias-ops/AffineStoreOpOfSubViewOpFolder/no-affine-dimension-or-symbol
// wrong on: 22
// why: The offsets of a subview become operands of the affine access, without checking that they are valid dimensions or symbols.
// on main: open
// found by: fuzzing
module {
  func.func @main() {
    %c1 = arith.constant 1 : index
    %buffer = memref.alloc() : memref<1x1xi32>
    affine.parallel (%i, %j) = (0, 0) to (0, 0) {
      %difference = arith.subi %j, %c1 : index
      %subview = memref.subview %buffer[%i, %difference] [1, 1] [1, 1] : memref<1x1xi32> to memref<1x1xi32, strided<[1, 1], offset: ?>>
      %element = affine.load %subview[0, 0] : memref<1x1xi32, strided<[1, 1], offset: ?>>
      affine.store %element, %subview[0, 0] : memref<1x1xi32, strided<[1, 1], offset: ?>>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(affine-fold-memref-alias-ops)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
