// corpus format: 1
// passes: builtin.module(expand-strided-metadata)
// status: known
// pass: expand-strided-metadata
// kind: invalid-ir
// signature: invalid-ir/expand-strided-metadata/wrong-type+branch
// variant of: block-merging-gives-llvm-branch-an-index
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func private @f0(%buffer: memref<1xf32>, %buffer_0: memref<1xf32>) {
    %false = arith.constant false
    %c0_i32 = arith.constant 0 : i32
    llvm.switch %c0_i32 : i32, ^bb4 [
      -558204945: ^bb1,
      2: ^bb3
    ]
  ^bb1:  // pred: ^bb0
    llvm.cond_br %false, ^bb2, ^bb9
  ^bb2:  // pred: ^bb1
    %buffer_1 = memref.alloc() {alignment = 64 : i64} : memref<1xf32>
    memref.copy %buffer, %buffer_1 : memref<1xf32> to memref<1xf32>
    llvm.br ^bb5
  ^bb3:  // pred: ^bb0
    llvm.br ^bb5
  ^bb4:  // pred: ^bb0
    %buffer_2 = memref.alloc() {alignment = 64 : i64} : memref<1xf32>
    memref.copy %buffer_0, %buffer_2 : memref<1xf32> to memref<1xf32>
    llvm.br ^bb5
  ^bb5:  // 3 preds: ^bb2, ^bb3, ^bb4
    return
  ^bb6:  // no predecessors
    llvm.unreachable
  ^bb7:  // no predecessors
    llvm.unreachable
  ^bb8:  // no predecessors
    llvm.unreachable
  ^bb9:  // pred: ^bb1
    llvm.unreachable
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(expand-strided-metadata)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
