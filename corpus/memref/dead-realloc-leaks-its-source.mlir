// corpus format: 1
// passes: builtin.module(canonicalize)
// status: known
// pass: canonicalize
// kind: leak
// signature: miscompile/canonicalize/SimplifyDeadAlloc+dynamic
// wrong on: 16 17 19 20 21 22
// why: SimplifyDeadAlloc erases a realloc whose result is only freed, and the dealloc with it, so nothing frees the realloc's operand.
// on main: open
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    %buffer = memref.alloc() : memref<1xi32>
    linalg.fill ins(%c0_i32 : i32) outs(%buffer : memref<1xi32>)
    %realloc = memref.realloc %buffer(%c0) : memref<1xi32> to memref<?xi32>
    memref.dealloc %realloc : memref<?xi32>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
