// corpus format: 1
// passes: builtin.module(canonicalize)
// status: known
// pass: canonicalize
// kind: out-of-bounds
// signature: miscompile/canonicalize/SimplifyAffineOp+map-division
// variant of: affine-fold-misjudges-remainder
// wrong on: 17 19 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %buffer = memref.alloc() : memref<1x1xi32>
    affine.for %i = 2 to 4 {
      %element = affine.load %buffer[((%i mod 3) * 2) mod 4, 0] : memref<1x1xi32>
      affine.store %element, %buffer[0, 0] : memref<1x1xi32>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
