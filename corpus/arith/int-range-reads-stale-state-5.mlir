// corpus format: 1
// passes: builtin.module(int-range-optimizations)
// expected: 1
// status: known
// pass: int-range-optimizations
// kind: wrong-result
// actual: -7
// signature: miscompile/dataflow/arith.addui_extended
// intermittent: yes
// variant of: int-range-reads-stale-state
// wrong on: 19 20 21 22
// found by: fuzzing
module {
  func.func @f3(%x: i8) -> i8 {
    %c1_i8 = arith.constant 1 : i8
    %addui_extended, %addui_extended_0 = arith.addui_extended %x, %x : i8, i1
    cf.cond_br %addui_extended_0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    return %c1_i8 : i8
  ^bb2:  // pred: ^bb0
    return %x : i8
  }
  func.func private @f2(%x: i8) -> i8 {
    cf.br ^bb1(%x, %x : i8, i8)
  ^bb1(%x_0: i8, %x_1: i8):  // pred: ^bb0
    %result = call @f3(%x_1) : (i8) -> i8
    return %result : i8
  }
  func.func @main() {
    %c-7_i8 = arith.constant -7 : i8
    %result = call @f2(%c-7_i8) : (i8) -> i8
    vector.print %result : i8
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
