// corpus format: 1
// passes: builtin.module(func.func(affine-data-copy-generate))
// status: known
// pass: affine-data-copy-generate
// kind: invalid-ir
// signature: invalid-ir/affine-data-copy-generate/does-not-dominate
// variant of: data-copy-precedes-definition
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func @f0(%x: i32, %buffer: memref<i32>) -> vector<i32> {
    affine.store %x, %buffer[] : memref<i32>
    %buffer_0 = memref.alloca() : memref<1xi32>
    %element = affine.load %buffer_0[0] : memref<1xi32>
    %transfer_read = vector.transfer_read %buffer[], %element : memref<i32>, vector<i32>
    return %transfer_read : vector<i32>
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
