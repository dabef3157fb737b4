// corpus format: 1
// passes: builtin.module(lower-affine)
// status: known
// pass: lower-affine
// kind: compiler-crash
// signature: compiler-crash/lower-affine/AffineForLowering::matchAndRewrite
// variant of: lower-affine-crashes-on-zero-divisor
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
#map = affine_map<()[s0] -> (0 mod s0)>
#map1 = affine_map<(d0) -> (d0)>
module {
  func.func @f1() {
    %c0 = arith.constant 0 : index
    %index = affine.apply #map()[%c0]
    affine.for %i = 0 to #map1(%index) {
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(lower-affine)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
