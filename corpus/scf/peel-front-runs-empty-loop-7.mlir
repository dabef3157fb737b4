// corpus format: 1
// passes: builtin.module(scf-for-loop-peeling{peel-front=true})
// expected: 0
// status: known
// pass: scf-for-loop-peeling
// kind: wrong-result
// actual: 1
// signature: miscompile/scf-for-loop-peeling/ForLoopPeelingPattern+nest+peel-front+scf.for
// variant of: peel-front-runs-empty-loop
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c1_i32 = arith.constant 1 : i32
    %c1 = arith.constant 1 : index
    %c0_i32 = arith.constant 0 : i32
    %buffer = memref.alloca() : memref<2xi32>
    linalg.fill ins(%c0_i32 : i32) outs(%buffer : memref<2xi32>)
    %c2 = arith.constant 2 : index
    scf.for %i = %c1 to %c2 step %c1 {
      scf.for %j = %i to %c1 step %c1 {
        memref.store %c1_i32, %buffer[%j] : memref<2xi32>
      }
    }
    %element = memref.load %buffer[%c1] : memref<2xi32>
    vector.print %element : i32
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
