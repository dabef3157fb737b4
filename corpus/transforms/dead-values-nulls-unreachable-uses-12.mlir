// corpus format: 1
// passes: builtin.module(remove-dead-values)
// status: known
// pass: remove-dead-values
// kind: compiler-crash
// signature: compiler-crash/remove-dead-values/RemoveDeadValues::runOnOperation
// variant of: dead-values-nulls-unreachable-uses
// wrong on: 21 22
// found by: fuzzing
module {
  func.func private @f0(%n: index, %n_0: index) -> i32 {
    %result = affine.parallel (%i, %j) = (0, 0) to (0, 0) reduce ("addi") -> (i32) {
      %result_1:2 = affine.for %k = 0 to 1 iter_args(%carried = %n, %carried_2 = %i) -> (index, index) {
        affine.yield %n_0, %n_0 : index, index
      }
      %cast = arith.index_cast %result_1#1 : index to i32
      affine.yield %cast : i32
    }
    return %result : i32
  }
  func.func @main() {
    %c0 = arith.constant 0 : index
    %result = call @f0(%c0, %c0) : (index, index) -> i32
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
