// corpus format: 1
// passes: builtin.module(func.func(affine-loop-invariant-code-motion))
// status: known
// pass: affine-loop-invariant-code-motion
// kind: undefined-behavior
// signature: miscompile/affine-loop-invariant-code-motion/pass+async.create_group+async.execute+loop
// variant of: cse-merges-async-groups
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %c1 = arith.constant 1 : index
    affine.for %i = 0 to 2 {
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
      pipeline: "builtin.module(func.func(affine-loop-invariant-code-motion))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
