// corpus format: 1
// passes: builtin.module(func.func(affine-super-vectorize{virtual-vector-size=2}))
// expected: 0
// status: known
// pass: affine-super-vectorize
// kind: wrong-result
// actual: 1
// signature: miscompile/affine-super-vectorize/affine.for
// variant of: vectorize-writes-past-trip-count
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %c1_i32 = arith.constant 1 : i32
    %c1 = arith.constant 1 : index
    %c0_i32 = arith.constant 0 : i32
    %buffer = memref.alloc() : memref<2x2xi32>
    linalg.fill ins(%c0_i32 : i32) outs(%buffer : memref<2x2xi32>)
    affine.for %i = 1 to 2 {
      affine.store %c1_i32, %buffer[%i - 1, 0] : memref<2x2xi32>
    }
    %element = memref.load %buffer[%c1, %c0] : memref<2x2xi32>
    vector.print %element : i32
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-super-vectorize{virtual-vector-size=2}))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
