// corpus format: 1
// passes: builtin.module(normalize-memrefs)
// status: known
// pass: normalize-memrefs
// kind: invalid-ir
// signature: invalid-ir/normalize-memrefs/wrong-type+memref.transpose
// wrong on: 16 17 19 20 21 22
// why: areMemRefsNormalizable does not look at the operands of calls. So a callee's argument gets the identity layout although the caller passes a view, such as a transpose, that keeps its own.
// on main: open
// found by: fuzzing
module {
  func.func private @f6(%buffer: memref<8x1xindex, strided<[1, 8]>>) {
    return
  }
  func.func @f1(%buffer: memref<1x8xindex>) {
    %transpose = memref.transpose %buffer (d0, d1) -> (d1, d0) : memref<1x8xindex> to memref<8x1xindex, strided<[1, 8]>>
    call @f6(%transpose) : (memref<8x1xindex, strided<[1, 8]>>) -> ()
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(normalize-memrefs)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
