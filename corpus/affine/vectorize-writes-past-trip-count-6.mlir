// corpus format: 1
// passes: builtin.module(func.func(affine-super-vectorize{virtual-vector-size=8}))
// expected: 0 0
// status: known
// pass: affine-super-vectorize
// kind: wrong-result
// actual: 0 1
// signature: miscompile/affine-super-vectorize/pass+affine.for+effect-in-loop+loop+nest
// variant of: vectorize-writes-past-trip-count
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %c1_i32 = arith.constant 1 : i32
    %c0_i32 = arith.constant 0 : i32
    %buffer = memref.alloca() : memref<2xi32>
    linalg.fill ins(%c0_i32 : i32) outs(%buffer : memref<2xi32>)
    affine.for %i = 0 to 2 {
      %element = affine.load %buffer[1] : memref<2xi32>
      vector.print %element : i32
      affine.for %j = 0 to 1 {
        affine.store %c1_i32, %buffer[%j] : memref<2xi32>
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-super-vectorize{virtual-vector-size=8}))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
