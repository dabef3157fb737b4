// corpus format: 1
// passes: builtin.module(func.func(affine-data-copy-generate))
// status: known
// pass: affine-data-copy-generate
// kind: out-of-bounds
// signature: miscompile/affine-data-copy-generate/pass+loop+out-of-bounds+step
// variant of: data-copy-loop-exceeds-memref
// wrong on: 22
// found by: fuzzing
#map = affine_map<(d0) -> (d0)>
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %buffer = memref.alloc() : memref<1x9xi32>
    affine.for %i = #map(%c0) to 10 step 2 {
      %element = affine.load %buffer[0, %i] : memref<1x9xi32>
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
