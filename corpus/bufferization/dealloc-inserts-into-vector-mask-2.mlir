// corpus format: 1
// passes: builtin.module(ownership-based-buffer-deallocation)
// status: known
// pass: ownership-based-buffer-deallocation
// kind: invalid-ir
// signature: invalid-ir/ownership-based-buffer-deallocation/loop-wrapper-does-not-contain-exactly-one-nested-op
// variant of: dealloc-inserts-into-vector-mask
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c1 = arith.constant 1 : index
    %buffer = memref.alloca() : memref<1x1xindex>
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%n) : index = (%c1) to (%c1) step (%c1) {
          %element = memref.load %buffer[%c1, %n] : memref<1x1xindex>
          omp.yield
        }
      }
      omp.terminator
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(ownership-based-buffer-deallocation)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
