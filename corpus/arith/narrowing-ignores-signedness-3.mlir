// corpus format: 1
// passes: builtin.module(arith-int-range-narrowing{int-bitwidths-supported=4,24})
// status: known
// pass: arith-int-range-narrowing
// kind: data-race
// signature: miscompile/arith-int-range-narrowing/NarrowElementwise+min-max
// variant of: narrowing-ignores-signedness
// wrong on: 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %c2 = arith.constant 2 : index
    %c3 = arith.constant 3 : index
    %c1 = arith.constant 1 : index
    %buffer = memref.alloc() : memref<3x2xindex>
    scf.for %i = %c1 to %c3 step %c1 {
      %token = async.execute {
        func.call @parallel_compute_fn_with_aligned_loops(%c2, %c1, %buffer) : (index, index, memref<3x2xindex>) -> ()
        async.yield
      }
    }
    return
  }
  func.func private @parallel_compute_fn_with_aligned_loops(%n: index, %n_0: index, %buffer: memref<3x2xindex>) {
    %c8 = arith.constant 8 : index
    %minsi = arith.minsi %n, %c8 : index
    %difference = arith.subi %minsi, %n_0 : index
    %divsi = arith.divsi %difference, %n : index
    scf.for %i = %n to %divsi step %n_0 {
      memref.store %n_0, %buffer[%i, %n_0] : memref<3x2xindex>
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
