// corpus format: 1
// passes: builtin.module(remove-dead-values)
// status: known
// pass: remove-dead-values
// kind: compiler-crash
// signature: compiler-crash/remove-dead-values/RemoveDeadValues::runOnOperation
// variant of: dead-values-nulls-unreachable-uses
// wrong on: 19 20 22
// found by: fuzzing
module {
  func.func @f4(%x: i32) -> i1 {
    %result = call @f3(%x, %x) : (i32, i32) -> i1
    return %result : i1
  }
  func.func private @f3(%x: i32, %x_0: i32) -> i1 {
    %condition = arith.cmpi sle, %x, %x_0 : i32
    return %condition : i1
  }
  func.func private @f1(%x: i32) {
    %result = call @f3(%x, %x) : (i32, i32) -> i1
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
