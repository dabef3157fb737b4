// corpus format: 1
// passes: builtin.module(scf-for-loop-peeling{peel-front=true})
// status: known
// pass: scf-for-loop-peeling
// kind: undefined-behavior
// signature: miscompile/scf-for-loop-peeling/ForLoopPeelingPattern+peel-front+scf.for
// variant of: peel-front-runs-empty-loop
// wrong on: 19 20 21 22
// found by: fuzzing
module {
  func.func @f0(%n: index, %n_0: index) {
    %c1 = arith.constant 1 : index
    %create_group = async.create_group %n_0 : !async.group
    scf.for %i = %c1 to %n step %c1 {
      %token = async.execute {
        async.yield
      }
      %add_to_group = async.add_to_group %token, %create_group : !async.token
    }
    return
  }
  func.func @main() {
    %c0 = arith.constant 0 : index
    call @f0(%c0, %c0) : (index, index) -> ()
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(scf-for-loop-peeling{peel-front=true})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
