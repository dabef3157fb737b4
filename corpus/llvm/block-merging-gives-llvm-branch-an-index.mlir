// corpus format: 1
// passes: builtin.module(convert-vector-to-llvm)
// status: known
// pass: convert-vector-to-llvm
// kind: invalid-ir
// signature: invalid-ir/convert-to-llvm/wrong-type+branch
// wrong on: 16 17 19 20 21 22
// why: Merging identical blocks passes their differences as block arguments without asking whether the branch takes that type.
// report: https://github.com/llvm/llvm-project/issues/193187
// on main: fixed https://github.com/llvm/llvm-project/pull/215036
// found by: fuzzing
module {
  func.func private @f1(%x: i32, %buffer: memref<1xi32>, %n: index) {
    %c0 = arith.constant 0 : index
    llvm.br ^bb1
  ^bb1:  // 2 preds: ^bb0, ^bb7
    llvm.br ^bb2
  ^bb2:  // 2 preds: ^bb1, ^bb3
    llvm.br ^bb5
  ^bb3:  // no predecessors
    cf.br ^bb2
  ^bb4:  // no predecessors
    cf.br ^bb5
  ^bb5:  // 2 preds: ^bb2, ^bb4
    memref.store %x, %buffer[%n] : memref<1xi32>
    llvm.br ^bb6
  ^bb6:  // 2 preds: ^bb5, ^bb6
    memref.store %x, %buffer[%c0] : memref<1xi32>
    llvm.br ^bb6
  ^bb7:  // no predecessors
    cf.br ^bb1
  ^bb8:  // no predecessors
    return
  ^bb9:  // no predecessors
    llvm.unreachable
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-vector-to-llvm)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
