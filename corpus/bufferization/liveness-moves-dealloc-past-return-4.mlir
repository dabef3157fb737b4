// corpus format: 1
// passes: builtin.module(func.func(optimize-allocation-liveness))
// status: known
// pass: optimize-allocation-liveness
// kind: invalid-ir
// signature: invalid-ir/optimize-allocation-liveness/expects-body-to-terminate-with-scf.reduce
// variant of: liveness-moves-dealloc-past-return
// wrong on: 20 21 22
// found by: fuzzing
module {
  func.func @f2(%buffer: memref<1xi32>) -> i32 {
    %c0_i32 = arith.constant 0 : i32
    return %c0_i32 : i32
  }
  func.func @f0(%n: index) {
    %c0_i32 = arith.constant 0 : i32
    %result = scf.parallel (%i) = (%n) to (%n) step (%n) init (%c0_i32) -> i32 {
      %buffer = memref.alloc() : memref<1xi32>
      %result_0 = func.call @f2(%buffer) : (memref<1xi32>) -> i32
      memref.dealloc %buffer : memref<1xi32>
      scf.reduce(%result_0 : i32) {
      ^bb0(%x: i32, %x_1: i32):
        scf.reduce.return %c0_i32 : i32
      }
    }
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
