// corpus format: 1
// passes: builtin.module(remove-dead-values)
// expected: 0
// status: known
// pass: remove-dead-values
// kind: compiler-crash
// signature: compiler-crash/remove-dead-values/RemoveDeadValues::runOnOperation
// variant of: dead-values-nulls-unreachable-uses
// wrong on: 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %c0_i32 = arith.constant 0 : i32
    %c0_i32_0 = arith.constant 0 : i32
    %execute_region = scf.execute_region -> i32 {
      cf.br ^bb1(%c0_i32 : i32)
    ^bb1(%x: i32):  // pred: ^bb0
      vector.print %c0_i32_0 : i32
      scf.yield %x : i32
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
