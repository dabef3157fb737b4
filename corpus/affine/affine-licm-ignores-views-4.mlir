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
  func.func @f0(%buffer: memref<1xi32>, %buffer_0: memref<1xi32>) {
    %buffer_1 = memref.alloca() : memref<1xi32>
    %c1_i32 = arith.constant 1 : i32
    %c0_i32 = arith.constant 0 : i32
    affine.for %i = 0 to 2 {
      %element = affine.load %buffer_1[0] : memref<1xi32>
      affine.store %element, %buffer[0] : memref<1xi32>
      affine.store %c1_i32, %buffer_0[0] : memref<1xi32>
      affine.store %c0_i32, %buffer_1[0] : memref<1xi32>
    }
    return
  }
  func.func @main() {
    %c0 = arith.constant 0 : index
    %buffer = memref.alloc() : memref<1xi32>
    call @f0(%buffer, %buffer) : (memref<1xi32>, memref<1xi32>) -> ()
    %element = memref.load %buffer[%c0] : memref<1xi32>
    vector.print %element : i32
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
