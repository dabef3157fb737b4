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
  func.func private @recursive7(%x: i32, %x_0: i32) {
    %false = arith.constant false
    %result = scf.if %false -> (i32) {
      func.call @recursive7(%x, %x) : (i32, i32) -> ()
      scf.yield %x : i32
    } else {
      scf.yield %x_0 : i32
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
