// corpus format: 1
// passes: builtin.module(ownership-based-buffer-deallocation)
// status: known
// pass: ownership-based-buffer-deallocation
// kind: lowering-failure
// signature: lowering-failure/ownership-based-buffer-deallocation/MemRef-value-does-not-have-valid-ownership
// wrong on: 19 20 21 22
// why: getMemrefsToRetain lists a buffer twice if it is both passed to a block and live into it. The branch then gives it two ownership flags, which combine to an unknown ownership.
// on main: open
// found by: fuzzing
module {
  func.func @f1(%buffer: memref<1xi32>) -> memref<1xi32> {
    cf.br ^bb1(%buffer : memref<1xi32>)
  ^bb1(%buffer_0: memref<1xi32>):  // pred: ^bb0
    return %buffer : memref<1xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(ownership-based-buffer-deallocation)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
