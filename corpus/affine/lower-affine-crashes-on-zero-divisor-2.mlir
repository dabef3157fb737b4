// corpus format: 1
// passes: builtin.module(canonicalize,lower-affine)
// status: known
// pass: lower-affine
// kind: invalid-ir
// signature: invalid-ir/lower-affine/no-affine-dimension-or-symbol
// variant of: lower-affine-crashes-on-zero-divisor
// wrong on: 19 20 21 22
// found by: fuzzing
#map = affine_map<(d0)[s0] -> (d0 mod s0)>
module {
  func.func private @f0(%x: f32, %buffer: memref<1x1x1xf32>) {
    %c0 = arith.constant 0 : index
    affine.for %i = 0 to 0 {
      %index = affine.apply #map(%i)[%c0]
      affine.store %x, %buffer[0, %index, 0] : memref<1x1x1xf32>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize,lower-affine)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
