// corpus format: 1
// passes: builtin.module(loop-invariant-code-motion)
// status: known
// pass: loop-invariant-code-motion
// kind: undefined-behavior
// signature: miscompile/loop-invariant-code-motion/pass+async.create_group+loop+loop-results+task
// variant of: cse-merges-async-groups
// wrong on: 19 20 21 22
// found by: fuzzing
module {
  async.func private @task1() -> !async.token {
    return
  }
  func.func @main() {
    %c1_i32 = arith.constant 1 : i32
    %c3_i32 = arith.constant 3 : i32
    %c1 = arith.constant 1 : index
    %result = async.call @task1() : () -> !async.token
    %result_0 = scf.while (%carried = %c1_i32) : (i32) -> i32 {
      %condition = arith.cmpi ne, %carried, %c3_i32 : i32
      scf.condition(%condition) %carried : i32
    } do {
    ^bb0(%carried: i32):
      %create_group = async.create_group %c1 : !async.group
      %add_to_group = async.add_to_group %result, %create_group : !async.token
      %sum = arith.addi %carried, %c1_i32 : i32
      scf.yield %sum : i32
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(loop-invariant-code-motion)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
