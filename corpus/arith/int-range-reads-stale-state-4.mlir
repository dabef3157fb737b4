// corpus format: 1
// passes: builtin.module(int-range-optimizations)
// expected: 1
// status: known
// pass: int-range-optimizations
// kind: wrong-result
// actual: 0
// signature: miscompile/dataflow/arith.mului_extended
// variant of: int-range-reads-stale-state
// wrong on: 19 20 21 22
// intermittent: yes
// found by: fuzzing
module {
  func.func private @f6(%flag: i1) -> index {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    cf.cond_br %flag, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    return %c0 : index
  ^bb2:  // pred: ^bb0
    return %c1 : index
  }
  func.func private @twin3(%x: i32, %x_0: i32) {
    cf.br ^bb1(%x_0, %x : i32, i32)
  ^bb1(%x_1: i32, %x_2: i32):  // pred: ^bb0
    return
  }
  func.func @main() {
    %c0_i32 = arith.constant 0 : i32
    call @twin3(%c0_i32, %c0_i32) : (i32, i32) -> ()
    %mului_extended, %mului_extended_0 = arith.mului_extended %c0_i32, %c0_i32 : i32
    %condition = arith.cmpi ugt, %mului_extended, %c0_i32 : i32
    %result = call @f6(%condition) : (i1) -> index
    vector.print %result : index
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
