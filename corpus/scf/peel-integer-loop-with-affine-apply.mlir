// corpus format: 1
// passes: builtin.module(scf-for-loop-peeling{peel-front=true})
// status: known
// pass: scf-for-loop-peeling
// kind: invalid-ir
// signature: invalid-ir/scf-for-loop-peeling/ForLoopPeelingPattern/wrong-type+peel-front+scf.for
// wrong on: 19 20 21 22
// why: The split point is computed by affine.apply, which takes no bounds of an integer type.
// report: https://github.com/llvm/llvm-project/issues/216631 https://github.com/llvm/llvm-project/pull/218238
// on main: fixed https://github.com/llvm/llvm-project/pull/218238
// found by: fuzzing
module {
  memref.global "private" @input1 : memref<i32> = dense<0>
  func.func @main() {
    %cst = arith.constant 0.000000e+00 : f32
    %c0 = arith.constant 0 : index
    %c1_i32 = arith.constant 1 : i32
    %buffer = memref.get_global @input1 : memref<i32>
    %element = memref.load %buffer[] : memref<i32>
    %buffer_0 = memref.alloc() : memref<1x1xf32>
    scf.for %i = %element to %c1_i32 step %c1_i32  : i32 {
      memref.store %cst, %buffer_0[%c0, %c0] : memref<1x1xf32>
    }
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
