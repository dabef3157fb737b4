// corpus format: 1
// passes: builtin.module(sccp)
// expected: 0
// status: known
// pass: sccp
// kind: wrong-result
// actual: 1
// signature: miscompile/dataflow/pass+arith.xori+loop-results+scf.while
// wrong on: 16 17 19 20 21 22
// why: An op that folds to a value other than its operands takes that value's state once, and is not visited again when the state changes.
// report: https://github.com/llvm/llvm-project/pull/194372
// on main: fixed https://github.com/llvm/llvm-project/pull/194372
// found by: fuzzing
module {
  func.func @kernel(%flag: i1) {
    %c1_i32 = arith.constant 1 : i32
    %c0_i32 = arith.constant 0 : i32
    %result = scf.while (%carried = %c0_i32) : (i32) -> i1 {
      %condition = arith.cmpi slt, %carried, %c1_i32 : i32
      %xori = arith.xori %condition, %flag : i1
      %xori_0 = arith.xori %xori, %flag : i1
      scf.condition(%condition) %xori_0 : i1
    } do {
    ^bb0(%carried: i1):
      scf.yield %c1_i32 : i32
    }
    vector.print %result : i1
    return
  }
  func.func @main() {
    %false = arith.constant false
    call @kernel(%false) : (i1) -> ()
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
