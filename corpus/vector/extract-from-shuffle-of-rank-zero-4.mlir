// corpus format: 1
// passes: builtin.module(flatten-memref)
// status: known
// pass: flatten-memref
// kind: compiler-crash
// signature: compiler-crash/canonicalize/mlir::vector::ExtractOp::fold
// variant of: extract-from-shuffle-of-rank-zero
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %cst = arith.constant dense<0> : vector<i32>
    %shuffle = vector.shuffle %cst, %cst [0] : vector<i32>, vector<i32>
    %element = vector.extract %shuffle[0] : i32 from vector<1xi32>
    vector.print %element : i32
    cf.br ^bb1
  ^bb1:  // 2 preds: ^bb0, ^bb1
    cf.br ^bb1
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(flatten-memref)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
