// corpus format: 1
// passes: builtin.module(scf-for-loop-peeling)
// status: known
// pass: scf-for-loop-peeling
// kind: invalid-ir
// signature: invalid-ir/canonicalize/fold-of-affine.for
// variant of: affine-for-fold-empties-bound
// wrong on: 22
// found by: fuzzing
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> (0, d0)>
module {
  func.func @main() {
    %c0_i32 = arith.constant 0 : i32
    %c0 = arith.constant 0 : index
    %buffer = memref.alloc() : memref<1x1xi32>
    affine.for %i = 0 to #map(%c0) {
      affine.for %j = max #map1(%i) to 0 {
        affine.store %c0_i32, %buffer[0, 0] : memref<1x1xi32>
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(scf-for-loop-peeling)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
