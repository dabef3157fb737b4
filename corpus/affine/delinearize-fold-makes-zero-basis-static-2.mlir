// corpus format: 1
// passes: builtin.module(canonicalize)
// status: known
// pass: canonicalize
// kind: compiler-crash
// signature: compiler-crash/canonicalize/mlir::affine::AffineDelinearizeIndexOp::fold
// variant of: delinearize-fold-makes-zero-basis-static
// wrong on: 20 21 22
// found by: fuzzing
module {
  func.func private @f1(%buffer: memref<1x1xi32>) -> i32 {
    %c0 = arith.constant 0 : index
    %sum = arith.addi %c0, %c0 : index
    %delinearize_index:2 = affine.delinearize_index %c0 into (1, %sum) : index, index
    %element = memref.load %buffer[%delinearize_index#0, %c0] : memref<1x1xi32>
    return %element : i32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
