// corpus format: 1
// passes: builtin.module(canonicalize{top-down=false})
// expected: 0
// status: known
// pass: canonicalize
// kind: compiler-crash
// signature: compiler-crash/canonicalize/foldExtractFromShuffle
// wrong on: 20 21 22
// why: foldExtractFromShuffle checks only the rank of the shuffle's result, and then reads the first dimension of an operand that has rank 0.
// on main: open
// found by: fuzzing
module {
  func.func @main() {
    %cst = arith.constant dense<0> : vector<i32>
    %shuffle = vector.shuffle %cst, %cst [0] : vector<i32>, vector<i32>
    %element = vector.extract %shuffle[0] : i32 from vector<1xi32>
    vector.print %element : i32
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize{top-down=false})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
