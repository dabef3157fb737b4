// corpus format: 1
// passes: builtin.module(arith-int-range-narrowing{int-bitwidths-supported=4,24})
// expected: 0
// status: known
// pass: arith-int-range-narrowing
// kind: wrong-result
// actual: 1
// signature: miscompile/arith-int-range-narrowing/NarrowElementwise/division
// variant of: narrowing-ignores-signedness
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %c1_i32 = arith.constant 1 : i32
    %buffer = memref.alloca() : memref<2x2x2x2xi32>
    linalg.fill ins(%c1_i32 : i32) outs(%buffer : memref<2x2x2x2xi32>)
    call @parallel_compute_fn_with_aligned_loops(%c2, %c1, %c1, %buffer) : (index, index, index, memref<2x2x2x2xi32>) -> ()
    %element = memref.load %buffer[%c1, %c1, %c1, %c1] : memref<2x2x2x2xi32>
    vector.print %element : i32
    return
  }
  func.func private @parallel_compute_fn_with_aligned_loops(%n: index, %n_0: index, %n_1: index, %buffer: memref<2x2x2x2xi32>) {
    %c8 = arith.constant 8 : index
    %c0_i32 = arith.constant 0 : i32
    %divsi = arith.divsi %c8, %n : index
    %divsi_2 = arith.divsi %divsi, %n : index
    %divsi_3 = arith.divsi %divsi_2, %n : index
    %sum = arith.addi %divsi_3, %n_1 : index
    scf.for %i = %n_0 to %sum step %n_1 {
      memref.store %c0_i32, %buffer[%i, %n_0, %n_0, %n_0] : memref<2x2x2x2xi32>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=4,24})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
