// corpus format: 1
// passes: builtin.module(arith-int-range-narrowing{int-bitwidths-supported=4,24})
// status: known
// pass: arith-int-range-narrowing
// kind: out-of-bounds
// signature: miscompile/arith-int-range-narrowing/NarrowElementwise+min-max
// variant of: narrowing-ignores-signedness
// wrong on: 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %c1 = arith.constant 1 : index
    %buffer = memref.alloc() : memref<1x1xindex>
    call @parallel_compute_fn_with_aligned_loops(%c1, %c1, %c1, %buffer) : (index, index, index, memref<1x1xindex>) -> ()
    return
  }
  func.func private @parallel_compute_fn_with_aligned_loops(%n: index, %n_0: index, %n_1: index, %buffer: memref<1x1xindex>) {
    %c8 = arith.constant 8 : index
    %minsi = arith.minsi %n_0, %c8 : index
    scf.for %i = %n to %minsi step %n_1 {
      memref.store %n, %buffer[%i, %n] : memref<1x1xindex>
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
