// corpus format: 1
// passes: builtin.module(func.func(optimize-allocation-liveness))
// status: known
// pass: optimize-allocation-liveness
// kind: use-after-free
// signature: use-after-free/optimize-allocation-liveness/pass+rank-0+task
// variant of: liveness-frees-before-await
// wrong on: 22
// found by: fuzzing
module {
  async.func private @task2(%buffer: memref<f32>) -> !async.token {
    %cst = arith.constant 0.000000e+00 : f32
    memref.store %cst, %buffer[] : memref<f32>
    return
  }
  func.func @main() {
    %buffer = memref.alloc() : memref<f32>
    %token, %bodyResults = async.execute -> !async.value<memref<1xf32>> {
      %result = async.call @task2(%buffer) : (memref<f32>) -> !async.token
      %buffer_0 = memref.alloc() : memref<1xf32>
      async.yield %buffer_0 : memref<1xf32>
    }
    %awaited = async.await %bodyResults : !async.value<memref<1xf32>>
    memref.dealloc %buffer : memref<f32>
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
