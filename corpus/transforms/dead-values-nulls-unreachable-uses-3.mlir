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
  func.func private @async_dispatch_fn(%x: !async.group, %n: index, %n_0: index) {
    %false = arith.constant false
    %result:2 = scf.while : () -> (index, index) {
      scf.condition(%false) %n, %n_0 : index, index
    } do {
    ^bb0(%carried: index, %carried_1: index):
      func.call @async_dispatch_fn(%x, %carried, %carried_1) : (!async.group, index, index) -> ()
      scf.yield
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
