// corpus format: 1
// passes: builtin.module(convert-parallel-loops-to-gpu)
// status: known
// pass: convert-parallel-loops-to-gpu
// kind: data-race
// signature: data-race/convert-parallel-loops-to-gpu/pass+nest+scf.parallel+step
// variant of: gpu-mapping-repeats-outer-effects
// wrong on: 22
// found by: fuzzing
module {
  func.func @f1(%n: index, %n_0: index, %buffer: memref<2x3xi32>, %n_1: index) {
    %c0_i32 = arith.constant 0 : i32
    %c3 = arith.constant 3 : index
    scf.parallel (%i) = (%n) to (%c3) step (%n_0) {
      scf.parallel (%j) = (%n_1) to (%c3) step (%n_0) {
        scf.reduce 
      } {mapping = [#gpu.loop_dim_map<processor = thread_x, map = (d0) -> (d0), bound = (d0) -> (d0)>]}
      memref.store %c0_i32, %buffer[%n, %i] : memref<2x3xi32>
      scf.reduce 
    } {mapping = [#gpu.loop_dim_map<processor = block_y, map = (d0) -> (d0), bound = (d0) -> (d0)>, #gpu.loop_dim_map<processor = block_x, map = (d0) -> (d0), bound = (d0) -> (d0)>]}
    return
  }
  func.func @main() {
    %c1 = arith.constant 1 : index
    %buffer = memref.alloc() : memref<2x3xi32>
    call @f1(%c1, %c1, %buffer, %c1) : (index, index, memref<2x3xi32>, index) -> ()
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
