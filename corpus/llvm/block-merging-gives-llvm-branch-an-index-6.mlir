// corpus format: 1
// passes: builtin.module(convert-vector-to-scf)
// status: known
// pass: convert-vector-to-scf
// kind: invalid-ir
// signature: invalid-ir/convert-vector-to-scf/wrong-type+branch+vector.store
// variant of: block-merging-gives-llvm-branch-an-index
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func private @f0(%buffer: memref<1x1x1xf32>, %buffer_0: memref<1x1x1xf32>) {
    %false = arith.constant false
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<0.000000e+00> : vector<1xf32>
    llvm.br ^bb1
  ^bb1:  // pred: ^bb0
    llvm.br ^bb2
  ^bb2:  // pred: ^bb1
    llvm.cond_br %false, ^bb3, ^bb4
  ^bb3:  // pred: ^bb2
    vector.store %cst, %buffer[%c0, %c0, %c0] : memref<1x1x1xf32>, vector<1xf32>
    llvm.br ^bb5
  ^bb4:  // pred: ^bb2
    vector.store %cst, %buffer_0[%c0, %c0, %c0] : memref<1x1x1xf32>, vector<1xf32>
    llvm.br ^bb5
  ^bb5:  // 2 preds: ^bb3, ^bb4
    llvm.br ^bb6
  ^bb6:  // pred: ^bb5
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-vector-to-scf)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
