// corpus format: 1
// passes: builtin.module(canonicalize)
// expected: 18
// status: known
// pass: canonicalize
// kind: wrong-result
// actual: 1500
// signature: miscompile/canonicalize/WhileMoveIfDown+loop-results
// wrong on: 22
// why: When one scf.if result feeds two scf.condition slots, sinking the scf.if into the loop body gives the second slot the else value.
// report: https://github.com/llvm/llvm-project/issues/219456
// on main: fixed https://github.com/llvm/llvm-project/pull/219458
// found by: others
func.func @walk(%limit: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %three = arith.constant 3 : i32
  %stop = arith.constant 500 : i32
  %out:3 = scf.while (%pos = %zero, %sum = %zero) : (i32, i32) -> (i32, i32, i32) {
    %more = arith.cmpi slt, %pos, %limit : i32
    %next = scf.if %more -> i32 {
      %n = arith.addi %pos, %three : i32
      scf.yield %n : i32
    } else {
      scf.yield %stop : i32
    }
    scf.condition(%more) %sum, %next, %next : i32, i32, i32
  } do {
  ^bb0(%s: i32, %a: i32, %b: i32):
    %t = arith.addi %s, %b : i32
    scf.yield %a, %t : i32, i32
  }
  return %out#0 : i32
}
func.func @main() {
  %limit = arith.constant 8 : i32
  %v = func.call @walk(%limit) : (i32) -> i32
  vector.print %v : i32
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
