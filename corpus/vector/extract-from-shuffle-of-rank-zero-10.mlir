// corpus format: 1
// passes: builtin.module(affine-expand-index-ops)
// status: known
// pass: affine-expand-index-ops
// kind: compiler-crash
// signature: compiler-crash/canonicalize/mlir::vector::ExtractOp::fold
// variant of: extract-from-shuffle-of-rank-zero
// wrong on: 22
// found by: fuzzing
module {
  func.func private @f1(%n: index, %n_0: index, %buffer: memref<2x2xi32, strided<[3, 1]>>) {
    %cst = arith.constant dense<0> : vector<i32>
    %shuffle = vector.shuffle %cst, %cst [0, 1] : vector<i32>, vector<i32>
    %element = vector.extract %shuffle[0] : i32 from vector<2xi32>
    memref.store %element, %buffer[%n_0, %n] : memref<2x2xi32, strided<[3, 1]>>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(affine-expand-index-ops)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
