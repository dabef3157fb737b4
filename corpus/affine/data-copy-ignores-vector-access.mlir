// corpus format: 1
// passes: builtin.module(func.func(affine-data-copy-generate))
// status: known
// pass: affine-data-copy-generate
// kind: out-of-bounds
// signature: miscompile/affine-data-copy-generate/pass+access+out-of-bounds
// wrong on: 16 17 19 20 21 22
// why: affineDataCopyGenerate sizes the fast buffer from affine.load and affine.store alone, but generateCopy redirects the vector accesses to it too.
// on main: open
// found by: fuzzing
module {
  func.func @main() {
    %buffer = memref.alloc() : memref<2xi32>
    %element = affine.load %buffer[0] : memref<2xi32>
    %vector_load = affine.vector_load %buffer[0] : memref<2xi32>, vector<2xi32>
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
