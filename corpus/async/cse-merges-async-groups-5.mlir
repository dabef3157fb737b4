// corpus format: 1
// passes: builtin.module(loop-invariant-code-motion)
// status: known
// pass: loop-invariant-code-motion
// kind: undefined-behavior
// signature: miscompile/loop-invariant-code-motion/pass+async.create_group+loop+task
// variant of: cse-merges-async-groups
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c3 = arith.constant 3 : index
    %c1 = arith.constant 1 : index
    scf.for %i = %c1 to %c3 step %c1 {
      %create_group = async.create_group %c1 : !async.group
      %token = async.execute {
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
      pipeline: "builtin.module(loop-invariant-code-motion)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
