// corpus format: 1
// passes: builtin.module(func.func(affine-loop-invariant-code-motion))
// expected: 2
// status: known
// pass: affine-loop-invariant-code-motion
// kind: wrong-result
// actual: 1
// signature: miscompile/affine-loop-invariant-code-motion/alias
// variant of: affine-licm-ignores-views
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c1_i32 = arith.constant 1 : i32
    %c0 = arith.constant 0 : index
    %buffer = memref.alloca() : memref<1xi32>
    memref.store %c1_i32, %buffer[%c0] : memref<1xi32>
    %cast = memref.cast %buffer : memref<1xi32> to memref<1xi32, strided<[?], offset: ?>>
    affine.for %i = 0 to 1 {
      %element = affine.load %buffer[0] : memref<1xi32>
      %sum = arith.addi %element, %c1_i32 : i32
      affine.store %sum, %buffer[0] : memref<1xi32>
      %element_0 = affine.load %cast[0] : memref<1xi32, strided<[?], offset: ?>>
      vector.print %element_0 : i32
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-invariant-code-motion))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
