// corpus format: 1
// passes: builtin.module(func.func(affine-data-copy-generate))
// status: known
// pass: affine-data-copy-generate
// kind: out-of-bounds
// signature: miscompile/affine-data-copy-generate/pass+conditional+loop+map-sum+nest+out-of-bounds
// wrong on: 21 22
// why: The copied region is larger than what the loop accesses, by a step or an affine.if; the fast buffer is cut to the size of the memref, but the copy loop is not.
// on main: open
// found by: fuzzing
#map = affine_map<(d0) -> (d0 + 2)>
#set = affine_set<(d0) : (-d0 + 1 >= 0)>
module {
  func.func @main() {
    %buffer = memref.alloc() : memref<4xi32>
    affine.for %i = 0 to 3 {
      affine.if #set(%i) {
        affine.for %j = 0 to #map(%i) {
          %element = affine.load %buffer[%j + 1] : memref<4xi32>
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
