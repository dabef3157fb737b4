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
  func.func private @f1(%x: i32, %buffer: memref<1x1xi32>, %buffer_0: memref<i32>) {
    %c0 = arith.constant 0 : index
    affine.store %x, %buffer_0[] : memref<i32>
    %sum = arith.addi %c0, %c0 : index
    %element = affine.load %buffer[0, symbol(%sum)] : memref<1x1xi32>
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
