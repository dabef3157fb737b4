// corpus format: 1
// passes: builtin.module(func.func(affine-data-copy-generate))
// status: known
// pass: affine-data-copy-generate
// kind: out-of-bounds
// signature: miscompile/affine-data-copy-generate/skipped-code
// variant of: data-copy-loop-exceeds-memref
// wrong on: 22
// found by: fuzzing
#map = affine_map<(d0) -> (d0 + 2)>
#set = affine_set<(d0) : (-d0 + 1 >= 0)>
module {
  func.func @main() {
    %c0_i32 = arith.constant 0 : i32
    %buffer = memref.alloc() : memref<3xi32>
    affine.for %i = 0 to 3 {
      affine.if #set(%i) {
        affine.for %j = 0 to #map(%i) {
          affine.store %c0_i32, %buffer[%j] : memref<3xi32>
        }
      } else {
      }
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
