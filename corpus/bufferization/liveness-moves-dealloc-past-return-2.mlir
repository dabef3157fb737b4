// corpus format: 1
// passes: builtin.module(func.func(optimize-allocation-liveness))
// status: known
// pass: optimize-allocation-liveness
// kind: compiler-crash
// signature: compiler-crash/optimize-allocation-liveness/OptimizeAllocationLiveness::runOnOperation
// variant of: liveness-moves-dealloc-past-return
// wrong on: 20 21 22
// found by: fuzzing
module {
  func.func private @f3(%buffer: memref<1xi32>) -> i32 {
    %c0_i32 = arith.constant 0 : i32
    return %c0_i32 : i32
  }
  func.func private @f0() -> i32 {
    %buffer = memref.alloc() : memref<1xi32>
    %result = call @f3(%buffer) : (memref<1xi32>) -> i32
    memref.dealloc %buffer : memref<1xi32>
    cf.br ^bb1
  ^bb1:  // pred: ^bb0
    return %result : i32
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
