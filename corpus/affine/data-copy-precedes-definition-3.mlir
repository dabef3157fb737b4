// corpus format: 1
// passes: builtin.module(func.func(affine-data-copy-generate))
// status: known
// pass: affine-data-copy-generate
// kind: invalid-ir
// signature: invalid-ir/affine-data-copy-generate/does-not-dominate/plain-ops
// variant of: data-copy-precedes-definition
// wrong on: 22
// found by: fuzzing
module {
  memref.global "private" @input0 : memref<index> = dense<1>
  func.func @main() {
    %buffer = memref.get_global @input0 : memref<index>
    %element = affine.load %buffer[] : memref<index>
    %buffer_0 = memref.alloc(%element) : memref<?xf32>
    %element_1 = affine.load %buffer_0[0] : memref<?xf32>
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
