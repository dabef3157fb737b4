// corpus format: 1
// passes: builtin.module(flatten-memref)
// status: known
// pass: flatten-memref
// kind: invalid-ir
// signature: invalid-ir/flatten-memref/MemRefRewritePattern/requires-a-permutation_map-with-result-dims-of-the-same-rank
// wrong on: 21 22
// why: A transfer of a vector of rank two is moved to the flat memref, which has one dimension.
// on main: fixed
// found by: fuzzing
module {
  func.func private @f1(%n: index, %n_0: index, %buffer: memref<1x1xi32>) {
    %cst = arith.constant dense<0> : vector<1x1xi32>
    vector.transfer_write %cst, %buffer[%n, %n_0] {in_bounds = [true, true]} : vector<1x1xi32>, memref<1x1xi32>
    return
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
