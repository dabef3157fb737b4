// corpus format: 1
// passes: builtin.module(buffer-deallocation-simplification)
// status: known
// pass: buffer-deallocation-simplification
// kind: compiler-crash
// signature: compiler-crash/buffer-deallocation-simplification/mlir::BufferOriginAnalysis::isSameAllocation
// wrong on: 19 20 21 22
// why: The analysis of buffer origins is built once, and still holds values that the rewriter has since folded away.
// report: https://github.com/llvm/llvm-project/issues/205228
// on main: fixed https://github.com/llvm/llvm-project/pull/210105
// found by: fuzzing
module {
  func.func private @f0(%buffer: memref<i32, strided<[], offset: ?>>, %buffer_0: memref<1x?xi32, strided<[?, ?], offset: ?>>) -> (memref<1x1xi32, strided<[?, ?], offset: ?>>, memref<i32, strided<[], offset: ?>>, memref<i32, strided<[], offset: ?>>, memref<i32, strided<[], offset: ?>>) {
    %buffer_1 = memref.alloca() : memref<1x1xi32>
    %clone = bufferization.clone %buffer_1 : memref<1x1xi32> to memref<1x1xi32, strided<[?, ?], offset: ?>>
    %clone_2 = bufferization.clone %buffer : memref<i32, strided<[], offset: ?>> to memref<i32, strided<[], offset: ?>>
    return %clone, %clone_2, %clone_2, %clone_2 : memref<1x1xi32, strided<[?, ?], offset: ?>>, memref<i32, strided<[], offset: ?>>, memref<i32, strided<[], offset: ?>>, memref<i32, strided<[], offset: ?>>
  }
  func.func @main() {
    %buffer = memref.alloca() : memref<1x1xi32>
    %cast = memref.cast %buffer : memref<1x1xi32> to memref<1x?xi32>
    %buffer_0 = memref.alloca() : memref<i32>
    %cast_1 = memref.cast %buffer_0 : memref<i32> to memref<i32, strided<[], offset: ?>>
    %cast_2 = memref.cast %cast : memref<1x?xi32> to memref<1x?xi32, strided<[?, ?], offset: ?>>
    %true = arith.constant true
    %result:4 = call @f0(%cast_1, %cast_2) : (memref<i32, strided<[], offset: ?>>, memref<1x?xi32, strided<[?, ?], offset: ?>>) -> (memref<1x1xi32, strided<[?, ?], offset: ?>>, memref<i32, strided<[], offset: ?>>, memref<i32, strided<[], offset: ?>>, memref<i32, strided<[], offset: ?>>)
    %extract_strided_metadata, %extract_strided_metadata_3, %extract_strided_metadata_4:2, %extract_strided_metadata_5:2 = memref.extract_strided_metadata %result#0 : memref<1x1xi32, strided<[?, ?], offset: ?>> -> memref<i32>, index, index, index, index, index
    bufferization.dealloc (%extract_strided_metadata, %extract_strided_metadata, %extract_strided_metadata, %result#1, %result#2, %result#3 : memref<i32>, memref<i32>, memref<i32>, memref<i32, strided<[], offset: ?>>, memref<i32, strided<[], offset: ?>>, memref<i32, strided<[], offset: ?>>) if (%true, %true, %true, %true, %true, %true)
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(buffer-deallocation-simplification)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
