// corpus format: 1
// passes: builtin.module(async-parallel-for{min-task-size=3})
// status: known
// pass: async-parallel-for
// kind: data-race
// signature: miscompile/async-parallel-for/AsyncParallelForRewrite+scf.parallel+step
// variant of: async-parallel-for-repeats-iterations
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c5 = arith.constant 5 : index
    %c2 = arith.constant 2 : index
    %buffer = memref.alloc() : memref<3x3xindex>
    scf.parallel (%i, %j) = (%c2, %c2) to (%c5, %c5) step (%c2, %c2) {
      %difference = arith.subi %i, %c2 : index
      %difference_0 = arith.subi %j, %c2 : index
      memref.store %j, %buffer[%difference, %difference_0] : memref<3x3xindex>
      scf.reduce 
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(async-parallel-for{min-task-size=3})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
