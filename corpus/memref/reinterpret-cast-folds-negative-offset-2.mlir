// corpus format: 1
// passes: builtin.module(func.func(canonicalize))
// status: known
// pass: canonicalize
// kind: compiler-crash
// signature: compiler-crash/canonicalize/ReinterpretCastOpConstantFolder
// intermittent: yes
// variant of: reinterpret-cast-folds-negative-offset
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    %buffer = memref.alloc() : memref<2xi32>
    %extract_strided_metadata, %extract_strided_metadata_0, %extract_strided_metadata_1, %extract_strided_metadata_2 = memref.extract_strided_metadata %buffer : memref<2xi32> -> memref<i32>, index, index, index
    %reinterpret_cast = memref.reinterpret_cast %extract_strided_metadata to offset: [%c-9223372036854775808], sizes: [2], strides: [1] : memref<i32> to memref<2xi32, strided<[1], offset: ?>>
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
