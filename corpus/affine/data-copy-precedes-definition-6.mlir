// corpus format: 1
// passes: builtin.module(func.func(affine-data-copy-generate))
// status: known
// pass: affine-data-copy-generate
// kind: invalid-ir
// signature: invalid-ir/affine-data-copy-generate/does-not-dominate+empty-loop+loop
// variant of: data-copy-precedes-definition
// wrong on: 22
// found by: fuzzing
module {
  memref.global "private" @global0 : memref<1xi32> = dense<0>
  func.func @main() {
    %c0_i32 = arith.constant 0 : i32
    %c0 = arith.constant 0 : index
    %buffer = memref.get_global @global0 : memref<1xi32>
    affine.for %i = 0 to 0 {
      %sum = arith.addi %c0, %c0 : index
      affine.store %c0_i32, %buffer[%sum] : memref<1xi32>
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
