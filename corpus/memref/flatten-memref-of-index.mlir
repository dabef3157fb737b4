// corpus format: 1
// passes: builtin.module(flatten-memref)
// status: known
// pass: flatten-memref
// kind: compiler-crash
// signature: compiler-crash/flatten-memref/getFlattenMemrefAndOffset
// wrong on: 21 22
// why: The pass asks for the bit width of the element type, which index lacks.
// report: https://github.com/llvm/llvm-project/issues/204717
// on main: fixed
// found by: fuzzing
module {
  func.func private @f0(%buffer: memref<1x1xindex>) {
    return
  }
  func.func @main() {
    %buffer = memref.alloc() : memref<1x1xindex>
    call @f0(%buffer) : (memref<1x1xindex>) -> ()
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
