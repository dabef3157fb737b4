// corpus format: 1
// passes: builtin.module(scf-for-loop-peeling)
// status: known
// pass: scf-for-loop-peeling
// kind: out-of-bounds
// signature: miscompile/scf-for-loop-peeling/ForLoopPeelingPattern+scf.for+step
// variant of: peel-last-runs-empty-loop
// wrong on: 22
// found by: fuzzing
module {
  async.func private @task3(%buffer: memref<1xf32>, %n: index, %n_0: index) -> !async.token {
    %cst = arith.constant 0.000000e+00 : f32
    %c2 = arith.constant 2 : index
    scf.for %i = %c2 to %n_0 step %c2 {
      %atomic_rmw = memref.atomic_rmw minimumf %cst, %buffer[%n] : (f32, memref<1xf32>) -> f32
    }
    return
  }
  func.func @main() {
    %buffer = memref.alloca() : memref<1xf32>
    %c1 = arith.constant 1 : index
    %result = async.call @task3(%buffer, %c1, %c1) : (memref<1xf32>, index, index) -> !async.token
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(scf-for-loop-peeling)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
