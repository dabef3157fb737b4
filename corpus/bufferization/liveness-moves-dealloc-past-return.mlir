// corpus format: 1
// passes: builtin.module(func.func(optimize-allocation-liveness))
// status: known
// pass: optimize-allocation-liveness
// kind: invalid-ir
// signature: invalid-ir/optimize-allocation-liveness/must-be-the-last-operation-in-the-parent-block
// wrong on: 20 21 22
// why: BufferViewFlowAnalysis::build makes every result of a call, a scalar too, an alias of its operands. The buffer's last user is then the return, and the pass moves the dealloc after it.
// on main: open
// found by: fuzzing
module {
  func.func private @f8(%x: f32, %buffer: memref<1xf32>) -> f32 {
    return %x : f32
  }
  func.func private @f7(%x: f32) -> f32 {
    %buffer = memref.alloc() : memref<1xf32>
    %result = call @f8(%x, %buffer) : (f32, memref<1xf32>) -> f32
    memref.dealloc %buffer : memref<1xf32>
    return %result : f32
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
