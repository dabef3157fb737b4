// corpus format: 1
// passes: builtin.module(int-range-optimizations)
// expected: 1 0
// status: known
// pass: int-range-optimizations
// kind: wrong-result
// actual: 1 1
// signature: miscompile/dataflow/pass+branch+vector.insert
// variant of: constant-propagation-keeps-trial-fold
// wrong on: 22
// found by: fuzzing
module {
  func.func @kernel() {
    %c1_i32 = arith.constant 1 : i32
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<0> : vector<2xi32>
    %insert = vector.insert %c1_i32, %cst [0] : i32 into vector<2xi32>
    cf.br ^bb1(%c0 : index)
  ^bb1(%n: index):  // 2 preds: ^bb0, ^bb2
    %condition = arith.cmpi slt, %n, %c2 : index
    cf.cond_br %condition, ^bb2, ^bb3
  ^bb2:  // pred: ^bb1
    %element = vector.extract %insert[%n] : i32 from vector<2xi32>
    vector.print %element : i32 punctuation <no_punctuation>
    %sum = arith.addi %n, %c1 : index
    cf.br ^bb1(%sum : index)
  ^bb3:  // pred: ^bb1
    return
  }
  func.func @main() {
    call @kernel() : () -> ()
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(int-range-optimizations)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
