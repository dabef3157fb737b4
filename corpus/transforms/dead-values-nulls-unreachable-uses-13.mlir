// corpus format: 1
// passes: builtin.module(remove-dead-values{canonicalize=false})
// status: known
// pass: remove-dead-values
// kind: invalid-ir
// signature: invalid-ir/remove-dead-values/null-operand+parallel+step
// variant of: dead-values-nulls-unreachable-uses
// wrong on: 22
// found by: fuzzing
module {
  func.func private @f0(%n: index, %n_0: index, %buffer: memref<1x1xindex>) {
    scf.parallel (%i) = (%n) to (%n_0) step (%n) {
      memref.store %n, %buffer[%n, %i] : memref<1x1xindex>
      scf.reduce 
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(remove-dead-values{canonicalize=false})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
