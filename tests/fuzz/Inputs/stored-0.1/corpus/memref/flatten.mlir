// corpus format: 1
// passes: builtin.module(flatten-memref)
// status: known
// pass: flatten-memref
// kind: compiler-crash
// signature: compiler-crash/flatten-memref/MemRefRewritePattern
// wrong on: 22
// why: A note.
// report: https://example.org/1
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %buffer = memref.alloca() : memref<index>
    %buffer_0 = memref.alloca() : memref<1x1xindex>
    %element = memref.load %buffer_0[%c0, %c0] : memref<1x1xindex>
    %element_1 = memref.load %buffer[] : memref<index>
    %sum = arith.addi %element, %element_1 : index
    memref.store %sum, %buffer[] : memref<index>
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
      format: "1",
      oracles: "steps"
    }
  }
#-}
