// corpus format: 1
// passes: builtin.module(cse)
// status: known
// pass: cse
// kind: undefined-behavior
// signature: miscompile/cse/pass+async.create_group+task
// wrong on: 16 17 19 20 21 22
// why: async.create_group is declared pure, so two groups of one size become one, which then gets the members of both.
// found by: fuzzing
module {
  async.func private @task3() -> !async.token {
    return
  }
  func.func @main() {
    %c1 = arith.constant 1 : index
    %result = async.call @task3() : () -> !async.token
    %create_group = async.create_group %c1 : !async.group
    %add_to_group = async.add_to_group %result, %create_group : !async.token
    %create_group_0 = async.create_group %c1 : !async.group
    %add_to_group_1 = async.add_to_group %result, %create_group_0 : !async.token
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(cse)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
