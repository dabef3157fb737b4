// corpus format: 1
// passes: builtin.module(func.func(affine-super-vectorize{virtual-vector-size=8}))
// status: known
// pass: affine-super-vectorize
// kind: undefined-behavior
// signature: miscompile/affine-super-vectorize/pass+affine.for+division
// variant of: vectorize-writes-past-trip-count
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %c1_i32 = arith.constant 1 : i32
    %buffer = memref.alloca() : memref<1x1x1xi32>
    affine.store %c1_i32, %buffer[0, 0, 0] : memref<1x1x1xi32>
    affine.for %i = 0 to 1 {
      %element = affine.load %buffer[0, 0, %i] : memref<1x1x1xi32>
      %divsi = arith.divsi %c1_i32, %element : i32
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
