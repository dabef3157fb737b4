// corpus format: 1
// passes: builtin.module(func.func(optimize-allocation-liveness))
// status: known
// pass: optimize-allocation-liveness
// kind: use-after-free
// signature: use-after-free/optimize-allocation-liveness/pass+alias
// wrong on: 20 21 22
// why: memref.transpose does not implement ViewLikeOpInterface, so its result is no alias of the buffer, and the dealloc moves ahead of its uses.
// report: https://github.com/llvm/llvm-project/pull/215331
// on main: fixed https://github.com/llvm/llvm-project/pull/215331
// found by: fuzzing
module {
  func.func @main() {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    %buffer = memref.alloc(%c1, %c1) : memref<?x?xi32>
    %transpose = memref.transpose %buffer (d0, d1) -> (d1, d0) : memref<?x?xi32> to memref<?x?xi32, strided<[1, ?]>>
    memref.store %c0_i32, %transpose[%c0, %c0] : memref<?x?xi32, strided<[1, ?]>>
    memref.dealloc %buffer : memref<?x?xi32>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(optimize-allocation-liveness))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
