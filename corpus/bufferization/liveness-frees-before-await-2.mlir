// corpus format: 1
// passes: builtin.module(func.func(optimize-allocation-liveness))
// status: known
// pass: optimize-allocation-liveness
// kind: use-after-free
// signature: use-after-free/optimize-allocation-liveness/pass+empty-loop+loop+loop-results+task
// variant of: liveness-frees-before-await
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %cst = arith.constant 0.000000e+00 : f32
    %c0 = arith.constant 0 : index
    %false = arith.constant false
    %buffer = memref.alloc() : memref<1x1xindex>
    %token, %bodyResults = async.execute -> !async.value<f32> {
      %element = memref.load %buffer[%c0, %c0] : memref<1x1xindex>
      %result:2 = scf.while : () -> (f32, index) {
        scf.condition(%false) %cst, %element : f32, index
      } do {
      ^bb0(%carried: f32, %carried_0: index):
        scf.yield
      }
      async.yield %result#0 : f32
    }
    async.await %token : !async.token
    memref.dealloc %buffer : memref<1x1xindex>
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
