// corpus format: 1
// passes: builtin.module(func.func(affine-data-copy-generate))
// expected: 0 0
// status: known
// pass: affine-data-copy-generate
// kind: uninitialized-read
// signature: miscompile/affine-data-copy-generate/pass+effect-in-loop+loop+loop-results+uninitialized-read
// variant of: data-copy-writes-back-unwritten-elements
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %c0_i32 = arith.constant 0 : i32
    %buffer = memref.alloc() : memref<1x3x1xi32>
    linalg.fill ins(%c0_i32 : i32) outs(%buffer : memref<1x3x1xi32>)
    affine.store %c0_i32, %buffer[0, 2, 0] : memref<1x3x1xi32>
    affine.store %c0_i32, %buffer[0, 0, 0] : memref<1x3x1xi32>
    %result = affine.for %i = -2 to 0 iter_args(%carried = %c0_i32) -> (i32) {
      %element = affine.load %buffer[0, 1, 0] : memref<1x3x1xi32>
      vector.print %carried : i32
      affine.yield %element : i32
    }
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
