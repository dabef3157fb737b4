// corpus format: 1
// passes: builtin.module(func.func(affine-data-copy-generate{fast-mem-space=0}))
// status: known
// pass: affine-data-copy-generate
// kind: invalid-ir
// signature: invalid-ir/affine-data-copy-generate/affine-map-num-results-must-equal-memref-rank
// variant of: data-copy-rewrites-stored-memref
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func private @f1(%x: i32, %buffer: memref<memref<1xi32>>, %buffer_0: memref<1xi32>) {
    affine.store %x, %buffer_0[0] : memref<1xi32>
    affine.store %buffer_0, %buffer[] : memref<memref<1xi32>>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-data-copy-generate{fast-mem-space=0}))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
