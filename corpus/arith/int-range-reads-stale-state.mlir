// corpus format: 1
// passes: builtin.module(int-range-optimizations)
// expected: 0
// status: known
// pass: int-range-optimizations
// kind: wrong-result
// actual: 1
// signature: miscompile/int-range-optimizations/cf.br
// intermittent: yes
// wrong on: 19 20 21 22
// why: IntRangeOptimizationsPass leaves region simplification on, which frees block arguments without telling the solver. A new argument at the same address inherits the old range.
// report: https://github.com/llvm/llvm-project/pull/188992
// on main: fixed https://github.com/llvm/llvm-project/pull/188992
// found by: fuzzing
module {
  func.func @kernel() {
    %false = arith.constant false
    %c1_i32 = arith.constant 1 : i32
    %c0_i32 = arith.constant 0 : i32
    cf.br ^bb1(%c1_i32 : i32)
  ^bb1(%x: i32):  // pred: ^bb0
    cf.cond_br %false, ^bb2, ^bb3(%x : i32)
  ^bb2:  // pred: ^bb1
    vector.print %x : i32
    cf.br ^bb4
  ^bb3(%x_0: i32):  // pred: ^bb1
    vector.print %c0_i32 : i32
    cf.br ^bb4
  ^bb4:  // 2 preds: ^bb2, ^bb3
    return
  }
  func.func @main() {
    call @kernel() : () -> ()
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(int-range-optimizations)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
