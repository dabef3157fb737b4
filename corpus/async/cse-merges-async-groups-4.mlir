// corpus format: 1
// passes: builtin.module(cse)
// status: known
// pass: cse
// kind: undefined-behavior
// signature: miscompile/cse/pass+async.create_group+loop+step+task
// variant of: cse-merges-async-groups
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c3 = arith.constant 3 : index
    %c7 = arith.constant 7 : index
    %create_group = async.create_group %c3 : !async.group
    scf.for %i = %c3 to %c7 step %c3 {
      %token = async.execute {
        %create_group_0 = async.create_group %c3 : !async.group
        %token_1 = async.execute {
          async.yield
        }
        %add_to_group_2 = async.add_to_group %token_1, %create_group_0 : !async.token
        async.yield
      }
      %add_to_group = async.add_to_group %token, %create_group : !async.token
    }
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
