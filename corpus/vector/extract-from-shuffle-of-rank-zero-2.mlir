// corpus format: 1
// passes: builtin.module(sccp)
// status: known
// pass: sccp
// kind: compiler-crash
// signature: compiler-crash/canonicalize/foldExtractFromShuffle
// variant of: extract-from-shuffle-of-rank-zero
// wrong on: 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %cst = arith.constant dense<0> : vector<i32>
    %shuffle = vector.shuffle %cst, %cst [0] : vector<i32>, vector<i32>
    %element = vector.extract %shuffle[0] : i32 from vector<1xi32>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(sccp)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
