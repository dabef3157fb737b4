// corpus format: 1
// passes: builtin.module(convert-vector-to-scf)
// status: known
// pass: convert-vector-to-scf
// kind: invalid-ir
// signature: invalid-ir/convert-vector-to-scf/wrong-type+branch
// variant of: block-merging-gives-llvm-branch-an-index
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %c0_i32 = arith.constant 0 : i32
    llvm.br ^bb1
  ^bb1:  // 2 preds: ^bb0, ^bb5
    %unrealized_conversion_cast = builtin.unrealized_conversion_cast %c0_i32 : i32 to index
    cf.br ^bb2
  ^bb2:  // pred: ^bb1
    %c1 = arith.constant 1 : index
    %sum = arith.addi %unrealized_conversion_cast, %c1 : index
    %unrealized_conversion_cast_0 = builtin.unrealized_conversion_cast %sum : index to i32
    llvm.br ^bb3(%unrealized_conversion_cast_0 : i32)
  ^bb3(%x: i32):  // 2 preds: ^bb2, ^bb4
    %cast = arith.index_cast %x : i32 to index
    %condition = arith.cmpi slt, %cast, %c1 : index
    llvm.cond_br %condition, ^bb4, ^bb5
  ^bb4:  // pred: ^bb3
    %sum_1 = arith.addi %cast, %c1 : index
    %unrealized_conversion_cast_2 = builtin.unrealized_conversion_cast %sum_1 : index to i32
    llvm.br ^bb3(%unrealized_conversion_cast_2 : i32)
  ^bb5:  // pred: ^bb3
    llvm.br ^bb1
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
