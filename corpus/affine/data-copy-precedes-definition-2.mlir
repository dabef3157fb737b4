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
  func.func private @f0(%buffer: memref<1xi32>, %buffer_0: memref<1xi32>) {
    %c0 = arith.constant 0 : index
    cf.br ^bb3
  ^bb1:  // no predecessors
    cf.br ^bb3
  ^bb2:  // no predecessors
    cf.br ^bb3
  ^bb3:  // 3 preds: ^bb0, ^bb1, ^bb2
    cf.br ^bb5
  ^bb4:  // no predecessors
    cf.br ^bb5
  ^bb5:  // 3 preds: ^bb3, ^bb4, ^bb5
    %element = affine.load %buffer[0] : memref<1xi32>
    %sum = arith.addi %c0, %c0 : index
    %element_1 = affine.load %buffer_0[symbol(%sum)] : memref<1xi32>
    cf.br ^bb5
  ^bb6:  // no predecessors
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
