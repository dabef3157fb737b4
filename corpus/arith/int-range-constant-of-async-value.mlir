// corpus format: 1
// passes: builtin.module(arith-unsigned-when-equivalent)
// status: known
// pass: arith-unsigned-when-equivalent
// kind: compiler-crash
// signature: compiler-crash/dataflow/mlir::dataflow::IntegerValueRangeLattice::onUpdate
// wrong on: 22
// why: The range of a yielded integer flows into the !async.value that wraps it. IntegerValueRangeLattice::onUpdate aborts when it has to make a constant of that type.
// on main: fixed https://github.com/llvm/llvm-project/pull/193546
// found by: fuzzing
module {
  func.func @f0() {
    %c0_i32 = arith.constant 0 : i32
    %token, %bodyResults = async.execute -> !async.value<i32> {
      async.yield %c0_i32 : i32
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-unsigned-when-equivalent)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
