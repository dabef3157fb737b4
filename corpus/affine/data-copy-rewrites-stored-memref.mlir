// corpus format: 1
// passes: builtin.module(func.func(affine-data-copy-generate))
// status: known
// pass: affine-data-copy-generate
// kind: invalid-ir
// signature: invalid-ir/affine-data-copy-generate/wrong-type
// wrong on: 16 17 19 20 21 22
// why: replaceAllMemRefUsesWith takes any operand that equals the old memref for the one that the op accesses. An affine.store that stores that memref as its value is rewritten as an access of the fast buffer.
// on main: open
// found by: fuzzing
module {
  func.func @main() {
    %c0_i32 = arith.constant 0 : i32
    %buffer = memref.alloca() : memref<1x1xi32>
    affine.store %c0_i32, %buffer[0, 0] : memref<1x1xi32>
    %buffer_0 = memref.alloca() : memref<memref<1x1xi32>>
    affine.store %buffer, %buffer_0[] : memref<memref<1x1xi32>>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-data-copy-generate))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
