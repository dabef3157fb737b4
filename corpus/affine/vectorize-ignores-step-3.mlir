// corpus format: 1
// passes: builtin.module(func.func(affine-super-vectorize{virtual-vector-size=3}))
// expected: 0
// status: known
// pass: affine-super-vectorize
// kind: uninitialized-read
// signature: miscompile/affine-super-vectorize/pass+affine.for+step+uninitialized-read
// variant of: vectorize-ignores-step
// wrong on: 22
// found by: fuzzing
#map = affine_map<(d0) -> (d0 + 1)>
module {
  func.func @main() {
    %c5 = arith.constant 5 : index
    %cst = arith.constant 0.000000e+00 : f32
    %buffer = memref.alloca() : memref<6xf32>
    affine.for %i = 0 to 5 step 2 {
      %index = affine.apply #map(%i)
      affine.store %cst, %buffer[%index] : memref<6xf32>
    }
    %element = memref.load %buffer[%c5] : memref<6xf32>
    vector.print %element : f32
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-super-vectorize{virtual-vector-size=3}))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
