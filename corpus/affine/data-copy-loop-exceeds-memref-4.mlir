// corpus format: 1
// passes: builtin.module(func.func(affine-data-copy-generate))
// status: known
// pass: affine-data-copy-generate
// kind: out-of-bounds
// signature: miscompile/affine-data-copy-generate/pass+empty-loop+loop+out-of-bounds
// variant of: data-copy-loop-exceeds-memref
// wrong on: 22
// found by: fuzzing
#map = affine_map<() -> (1)>
module {
  memref.global "private" @global0 : memref<1xi32> = dense<0>
  func.func @main() {
    %c0_i32 = arith.constant 0 : i32
    %buffer = memref.get_global @global0 : memref<1xi32>
    affine.for %i = 0 to 0 {
      %index = affine.apply #map()
      affine.store %c0_i32, %buffer[%index] : memref<1xi32>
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
