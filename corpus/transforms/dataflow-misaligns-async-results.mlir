// corpus format: 1
// passes: builtin.module(sccp)
// status: known
// pass: sccp
// kind: runtime-hang
// signature: miscompile/dataflow/pass+async.func+loop+loop-results+task
// wrong on: 17 19 20 21 22
// why: The sparse analysis's visitCallOperation pairs a call's results one to one with the operands of the callee's return. The token of an async.func has no operand, so the pairs are off by one.
// on main: open
// found by: fuzzing
module {
  async.func private @task1() -> (!async.token, !async.value<index>) {
    %c1 = arith.constant 1 : index
    return %c1 : index
  }
  func.func private @f0() -> index {
    %result:2 = async.call @task1() : () -> (!async.token, !async.value<index>)
    %awaited = async.await %result#1 : !async.value<index>
    %c0 = arith.constant 0 : index
    %result_0:2 = scf.while (%carried = %c0) : (index) -> (index, index) {
      %condition = arith.cmpi sgt, %awaited, %carried : index
      scf.condition(%condition) %awaited, %carried : index, index
    } do {
    ^bb0(%carried: index, %carried_1: index):
      scf.yield %carried : index
    }
    return %result_0#1 : index
  }
  func.func @main() {
    %result = call @f0() : () -> index
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(sccp)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
