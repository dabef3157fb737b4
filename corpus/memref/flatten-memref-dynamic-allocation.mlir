// corpus format: 1
// passes: builtin.module(flatten-memref)
// status: known
// pass: flatten-memref
// kind: invalid-ir
// signature: invalid-ir/flatten-memref/MemRefRewritePattern/incorrect-number-of-dynamic-sizes-has-expected
// wrong on: 21 22
// why: The flat allocation has a dynamic size, and is given no operand for it.
// on main: fixed https://github.com/llvm/llvm-project/pull/188980
// found by: fuzzing
module {
  func.func @main() {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %cst = arith.constant 0.000000e+00 : f32
    %buffer = memref.alloca(%c1) : memref<?x1xf32>
    memref.store %cst, %buffer[%c0, %c0] : memref<?x1xf32>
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
