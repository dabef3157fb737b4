// corpus format: 1
// passes: builtin.module(func.func(affine-loop-invariant-code-motion))
// expected: 1
// status: known
// pass: affine-loop-invariant-code-motion
// kind: wrong-result
// actual: 0
// signature: miscompile/affine-loop-invariant-code-motion/pass+loop
// variant of: affine-licm-ignores-views
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %c1_i32 = arith.constant 1 : i32
    %c0_i32 = arith.constant 0 : i32
    %buffer = memref.alloca() : memref<1x1xi32>
    %buffer_0 = memref.alloca() : memref<memref<1x1xi32>>
    memref.store %buffer, %buffer_0[] : memref<memref<1x1xi32>>
    %element = memref.load %buffer_0[] : memref<memref<1x1xi32>>
    affine.for %i = 0 to 1 {
      linalg.fill ins(%c0_i32 : i32) outs(%element : memref<1x1xi32>)
      affine.store %c1_i32, %buffer[0, 0] : memref<1x1xi32>
    }
    %element_1 = memref.load %buffer[%c0, %c0] : memref<1x1xi32>
    vector.print %element_1 : i32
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
