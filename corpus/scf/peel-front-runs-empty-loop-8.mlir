// corpus format: 1
// passes: builtin.module(scf-for-loop-peeling{peel-front=true})
// expected: 1
// status: known
// pass: scf-for-loop-peeling
// kind: wrong-result
// actual: 0
// signature: miscompile/scf-for-loop-peeling/ForLoopPeelingPattern+peel-front+scf.for+step
// variant of: peel-front-runs-empty-loop
// wrong on: 22
// found by: fuzzing
module {
  async.func private @task3(%buffer: memref<2xf32>, %n: index) -> !async.token {
    %cst = arith.constant 0.000000e+00 : f32
    scf.for %i = %n to %n step %n {
      linalg.fill ins(%cst : f32) outs(%buffer : memref<2xf32>)
    }
    return
  }
  func.func @main() {
    %c1 = arith.constant 1 : index
    %cst = arith.constant 1.000000e+00 : f32
    %buffer = memref.alloca() : memref<2xf32>
    linalg.fill ins(%cst : f32) outs(%buffer : memref<2xf32>)
    %result = async.call @task3(%buffer, %c1) : (memref<2xf32>, index) -> !async.token
    %element = memref.load %buffer[%c1] {nontemporal = true} : memref<2xf32>
    vector.print %element : f32
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(scf-for-loop-peeling{peel-front=true})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
