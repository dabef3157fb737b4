// corpus format: 1
// passes: builtin.module(flatten-memref)
// status: known
// pass: flatten-memref
// kind: invalid-ir
// signature: invalid-ir/flatten-memref/no-affine-dimension-or-symbol
// wrong on: 21 22
// why: The affine.apply for the flat index takes a subscript as a symbol, though it varies with an affine loop.
// found by: fuzzing
module {
  func.func private @f0(%buffer: memref<?x?xi32>) {
    %c0_i32 = arith.constant 0 : i32
    affine.for %i = 0 to 1 {
      %minsi = arith.minsi %i, %i : index
      memref.store %c0_i32, %buffer[%minsi, %i] : memref<?x?xi32>
    }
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
