// corpus format: 1
// passes: builtin.module(convert-parallel-loops-to-gpu)
// status: known
// pass: convert-parallel-loops-to-gpu
// kind: data-race
// signature: data-race/convert-parallel-loops-to-gpu/pass+nest+scf.parallel
// wrong on: 22
// why: ParallelToGpuLaunchLowering copies the ops around a nested scf.parallel into the kernel without a guard, so every thread of a block repeats their loads and stores.
// found by: fuzzing
module {
  func.func @main() {
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %buffer = memref.alloca() : memref<3x3xi32>
    scf.parallel (%i) = (%c1) to (%c3) step (%c1) {
      %element = memref.load %buffer[%c1, %i] : memref<3x3xi32>
      scf.parallel (%j) = (%c1) to (%c3) step (%c1) {
        scf.reduce 
      } {mapping = [#gpu.loop_dim_map<processor = thread_y, map = (d0) -> (d0), bound = (d0) -> (d0)>, #gpu.loop_dim_map<processor = thread_x, map = (d0) -> (d0), bound = (d0) -> (d0)>]}
      memref.store %element, %buffer[%c1, %i] : memref<3x3xi32>
      scf.reduce 
    } {mapping = [#gpu.loop_dim_map<processor = block_y, map = (d0) -> (d0), bound = (d0) -> (d0)>, #gpu.loop_dim_map<processor = block_x, map = (d0) -> (d0), bound = (d0) -> (d0)>]}
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-parallel-loops-to-gpu)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
