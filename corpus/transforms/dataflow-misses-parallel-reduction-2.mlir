// corpus format: 1
// passes: builtin.module(remove-dead-values)
// status: known
// pass: remove-dead-values
// kind: compiler-crash
// signature: compiler-crash/remove-dead-values/pass+loop-results+nest+parallel+step
// variant of: dataflow-misses-parallel-reduction
// wrong on: 19 20 21 22
// found by: fuzzing
module {
  func.func @f0(%buffer: memref<1x1xi32>, %n: index, %n_0: index, %x: i32, %n_1: index) {
    %c0_i32 = arith.constant 0 : i32
    scf.parallel (%i) = (%n_1) to (%n_0) step (%n_0) {
      %result:2 = scf.parallel (%j) = (%n_0) to (%i) step (%n) init (%x, %x) -> (i32, i32) {
        scf.reduce(%c0_i32, %c0_i32 : i32, i32) {
        ^bb0(%x_2: i32, %x_3: i32):
          scf.reduce.return %x_2 : i32
        }, {
        ^bb0(%x_2: i32, %x_3: i32):
          scf.reduce.return %x_2 : i32
        }
      }
      %sum = arith.addi %result#1, %result#0 : i32
      memref.store %sum, %buffer[%n, %i] : memref<1x1xi32>
      scf.reduce 
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(remove-dead-values)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
