// corpus format: 1
// passes: builtin.module(int-range-optimizations)
// expected: 0
// status: known
// pass: int-range-optimizations
// kind: wrong-result
// actual: -1
// signature: miscompile/int-range-optimizations/MaterializeKnownConstantValues+cf.br+cf.cond_br+vector.reduction
// variant of: int-range-reads-stale-state
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %true = arith.constant true
    %false = arith.constant false
    %cst = arith.constant dense<0> : vector<[1]xi32>
    %reduction = vector.reduction <add>, %cst : vector<[1]xi32> into i32
    cf.br ^bb1
  ^bb1:  // pred: ^bb0
    cf.br ^bb2(%true, %reduction : i1, i32)
  ^bb2(%flag: i1, %x: i32):  // 2 preds: ^bb1, ^bb3
    cf.cond_br %false, ^bb3(%x : i32), ^bb4
  ^bb3(%x_0: i32):  // pred: ^bb2
    cf.br ^bb2(%false, %x_0 : i1, i32)
  ^bb4:  // pred: ^bb2
    vector.print %x : i32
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
      format: "1",
      vscale: "8"
    }
  }
#-}
