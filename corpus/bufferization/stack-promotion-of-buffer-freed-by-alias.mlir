// corpus format: 1
// passes: builtin.module(func.func(promote-buffers-to-stack))
// status: known
// pass: promote-buffers-to-stack
// kind: invalid-free
// signature: invalid-free/promote-buffers-to-stack/alias
// contested: the pass spares buffers that are freed by name, and its documentation does not say whether it may meet other deallocations
// wrong on: 16 17 19 20 21 22
// why: Only a dealloc of the allocation's own value keeps it on the heap, so one that frees it through an alias frees stack memory.
// found by: fuzzing
module {
  func.func @main() {
    %buffer = memref.alloc() : memref<1xi32>
    %extract_strided_metadata, %extract_strided_metadata_0, %extract_strided_metadata_1, %extract_strided_metadata_2 = memref.extract_strided_metadata %buffer : memref<1xi32> -> memref<i32>, index, index, index
    memref.dealloc %extract_strided_metadata : memref<i32>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(promote-buffers-to-stack))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
