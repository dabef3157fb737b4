// corpus format: 1
// passes: builtin.module(convert-vector-to-llvm)
// status: known
// pass: convert-vector-to-llvm
// kind: invalid-ir
// signature: invalid-ir/convert-to-llvm/wrong-type+branch
// variant of: block-merging-gives-llvm-branch-an-index
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %false = arith.constant false
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    llvm.cond_br %false, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %unrealized_conversion_cast = builtin.unrealized_conversion_cast %c0 : index to i32
    llvm.br ^bb3(%unrealized_conversion_cast : i32)
  ^bb2:  // pred: ^bb0
    %unrealized_conversion_cast_0 = builtin.unrealized_conversion_cast %c1 : index to i32
    llvm.br ^bb3(%unrealized_conversion_cast_0 : i32)
  ^bb3(%x: i32):  // 2 preds: ^bb1, ^bb2
    llvm.br ^bb4(%x : i32)
  ^bb4(%x_1: i32):  // pred: ^bb3
    vector.print %x_1 : i32
    llvm.br ^bb5
  ^bb5:  // pred: ^bb4
    llvm.br ^bb6
  ^bb6:  // pred: ^bb5
    return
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
