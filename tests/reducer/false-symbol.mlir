// The pass takes the minimum for a symbol. Its fold only shows the verifier so.
// RUN: mlir-assay reduce %s --pass-pipeline=flatten-memref -o %t.mlir 2>&1 \
// RUN:   | grep -x 'signature: invalid-ir/flatten-memref/no-affine-dimension-or-symbol'

func.func private @fill(%buffer: memref<?x?xi32>, %value: i32) {
  affine.for %i = 0 to 1 {
    %row = arith.minsi %i, %i : index
    memref.store %value, %buffer[%row, %i] : memref<?x?xi32>
  }
  return
}
