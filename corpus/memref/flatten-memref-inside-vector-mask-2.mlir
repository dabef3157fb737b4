// corpus format: 1
// passes: builtin.module(flatten-memref)
// status: known
// pass: flatten-memref
// kind: compiler-crash
// signature: compiler-crash/flatten-memref/pass+vector.transfer_write
// variant of: flatten-memref-inside-vector-mask
// wrong on: 21 22
// found by: fuzzing
module {
  func.func private @f2(%buffer: memref<1x1xi32>) {
    %true = arith.constant true
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<0> : vector<1x1xi32>
    %broadcast = vector.broadcast %true : i1 to vector<1x1xi1>
    vector.mask %broadcast { vector.transfer_write %cst, %buffer[%c0, %c0] {in_bounds = [false, true]} : vector<1x1xi32>, memref<1x1xi32> } : vector<1x1xi1>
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
