// corpus format: 1
// passes: builtin.module(func.func(affine-data-copy-generate))
// expected: 0
// status: known
// pass: affine-data-copy-generate
// kind: uninitialized-read
// signature: miscompile/affine-data-copy-generate/affine.for:step
// variant of: data-copy-writes-back-unwritten-elements
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c0_i32 = arith.constant 0 : i32
    %c6 = arith.constant 6 : index
    %buffer = memref.alloc() : memref<3x3xi32>
    linalg.fill ins(%c0_i32 : i32) outs(%buffer : memref<3x3xi32>)
    affine.for %i = -1 to 2 step 2 {
      affine.store %c0_i32, %buffer[%i + 1, 0] : memref<3x3xi32>
    }
    %delinearize_index:2 = affine.delinearize_index %c6 into (1, 6) : index, index
    %element = memref.load %buffer[%delinearize_index#0, %delinearize_index#1] : memref<3x3xi32>
    vector.print %element : i32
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
