// corpus format: 1
// passes: builtin.module(expand-strided-metadata)
// expected: 0
// status: known
// pass: expand-strided-metadata
// kind: compiler-crash
// signature: compiler-crash/expand-strided-metadata/mlir::dispatchIndexOpFoldResult
// wrong on: 20 21 22
// why: The sizes of an expand_shape are inferred as if a group had one dynamic dimension at most, which leaves the others null.
// report: https://github.com/llvm/llvm-project/issues/186830
// on main: fixed https://github.com/llvm/llvm-project/pull/187844
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %c2 = arith.constant 2 : index
    %c0_i32 = arith.constant 0 : i32
    %buffer = memref.alloc() : memref<5x8xi32>
    memref.store %c0_i32, %buffer[%c0, %c0] : memref<5x8xi32>
    %cast = memref.cast %buffer : memref<5x8xi32> to memref<5x?xi32>
    %expand_shape = memref.expand_shape %cast [[0, 1], [2, 3]] output_shape [1, 5, %c2, %c4] : memref<5x?xi32> into memref<1x5x?x?xi32>
    %delinearize_index:3 = affine.delinearize_index %c0 into (1, 1, 1) : index, index, index
    %element = memref.load %expand_shape[%c0, %delinearize_index#0, %delinearize_index#1, %delinearize_index#2] : memref<1x5x?x?xi32>
    vector.print %element : i32
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(expand-strided-metadata)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
