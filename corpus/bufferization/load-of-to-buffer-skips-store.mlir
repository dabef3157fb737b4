// corpus format: 1
// passes: builtin.module(canonicalize)
// expected: 1
// status: known
// pass: canonicalize
// kind: wrong-result
// actual: 0
// signature: miscompile/canonicalize/LoadOfToBuffer
// wrong on: 16 17 19 20 21 22
// why: LoadOfToBuffer reads the tensor although the buffer, which is not read_only, was written.
// report: https://github.com/llvm/llvm-project/pull/172595
// on main: fixed https://github.com/llvm/llvm-project/pull/172595
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %c1_i32 = arith.constant 1 : i32
    %c0_i32 = arith.constant 0 : i32
    %c1 = arith.constant 1 : index
    %empty = tensor.empty(%c1) : tensor<?x1xi32>
    %filled = linalg.fill ins(%c0_i32 : i32) outs(%empty : tensor<?x1xi32>) -> tensor<?x1xi32>
    %to_buffer = bufferization.to_buffer %filled : tensor<?x1xi32> to memref<?x1xi32>
    memref.store %c1_i32, %to_buffer[%c0, %c0] : memref<?x1xi32>
    %element = memref.load %to_buffer[%c0, %c0] : memref<?x1xi32>
    vector.print %element : i32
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
