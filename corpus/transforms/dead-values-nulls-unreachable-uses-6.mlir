// corpus format: 1
// passes: builtin.module(remove-dead-values)
// status: known
// pass: remove-dead-values
// kind: compiler-crash
// signature: compiler-crash/remove-dead-values/region
// variant of: dead-values-nulls-unreachable-uses
// wrong on: 22
// found by: fuzzing
module {
  func.func private @f0(%x: i32, %n: index, %n_0: index, %flag: i1) {
    %result = scf.for %i = %n_0 to %n step %n_0 iter_args(%carried = %flag) -> (i1) {
      vector.print %x : i32
      scf.yield %carried : i1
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
