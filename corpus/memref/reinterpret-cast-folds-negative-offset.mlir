// corpus format: 1
// passes: builtin.module(func.func(canonicalize))
// status: known
// pass: canonicalize
// kind: invalid-ir
// signature: miscompile/canonicalize/ReinterpretCastOpConstantFolder+layout
// wrong on: 22
// why: A constant offset is made static even if it is negative, which the verifier forbids, or is the marker of a dynamic one.
// report: https://github.com/llvm/llvm-project/pull/189237
// on main: fixed https://github.com/llvm/llvm-project/pull/189237
// found by: fuzzing
module {
  func.func @main() {
    %c-4611686018427387904 = arith.constant -4611686018427387904 : index
    %c0_i32 = arith.constant 0 : i32
    %c0 = arith.constant 0 : index
    %buffer = memref.alloc() : memref<2xi32>
    %extract_strided_metadata, %extract_strided_metadata_0, %extract_strided_metadata_1, %extract_strided_metadata_2 = memref.extract_strided_metadata %buffer : memref<2xi32> -> memref<i32>, index, index, index
    %reinterpret_cast = memref.reinterpret_cast %extract_strided_metadata to offset: [%c-4611686018427387904], sizes: [2], strides: [1] : memref<i32> to memref<2xi32, strided<[1], offset: ?>>
    memref.store %c0_i32, %reinterpret_cast[%c0] : memref<2xi32, strided<[1], offset: ?>>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(canonicalize))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
