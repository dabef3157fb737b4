// corpus format: 1
// passes: builtin.module(convert-math-to-funcs{convert-ctlz=true},canonicalize,inline{default-pipeline='' max-iterations=2},int-range-optimizations)
// expected: 4 0 289 10 0 0
// status: known
// pass: int-range-optimizations
// kind: wrong-result
// actual: 4 0 0 10 0 0
// signature: miscompile/int-range-optimizations/cf.br+cf.cond_br
// intermittent: yes
// wrong on: 22
// why: Likely region simplification frees block arguments without telling the solver, and a new one at the same address inherits a constant range.
// report: https://github.com/llvm/llvm-project/pull/188992
// found by: fuzzing
module {
  func.func private @f1(%arg0: index, %arg1: i32, %arg2: index, %arg3: index, %arg4: index, %arg5: index) -> (index, i32, index, i32) {
    %c0_i32 = arith.constant 0 : i32
    %c17_i32 = arith.constant 17 : i32
    %c-9223372036854775807 = arith.constant -9223372036854775807 : index
    %c37 = arith.constant 37 : index
    %c11 = arith.constant 11 : index
    %c2_i32 = arith.constant 2 : i32
    %c-9223372034707292160 = arith.constant -9223372034707292160 : index
    %c4194305 = arith.constant 4194305 : index
    %c29 = arith.constant 29 : index
    %c1 = arith.constant 1 : index
    %0 = index.shl %arg3, %c1
    %1 = arith.shrsi %arg4, %c29 : index
    %2 = arith.index_cast %arg1 : i32 to index
    %3 = arith.addi %2, %c-9223372034707292160 : index
    %4 = index.divu %arg2, %3
    %5 = math.ipowi %arg1, %c2_i32 : i32
    %6 = arith.maxui %arg5, %1 : index
    %7 = index.add %6, %c11
    %8 = index.shrs %6, %c37
    %9 = arith.addi %8, %c-9223372036854775807 : index
    %low, %high = arith.mulsi_extended %c17_i32, %c0_i32 : i32
    %10 = arith.trunci %high : i32 to i8
    %11 = arith.index_cast %10 : i8 to index
    vector.print %0 : index
    vector.print %4 : index
    vector.print %5 : i32
    vector.print %7 : index
    return %11, %low, %11, %low : index, i32, index, i32
  }
  memref.global "private" @input0 : memref<index> = dense<2>
  func.func @main() {
    %c-1 = arith.constant -1 : index
    %c4294967295 = arith.constant 4294967295 : index
    %c17_i32 = arith.constant 17 : i32
    %0 = memref.get_global @input0 : memref<index>
    %1 = memref.load %0[] : memref<index>
    %2:4 = call @f1(%1, %c17_i32, %1, %1, %c4294967295, %c-1) : (index, i32, index, index, index, index) -> (index, i32, index, i32)
    vector.print %2#0 : index
    vector.print %2#3 : i32
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-math-to-funcs{convert-ctlz=true},canonicalize,inline{default-pipeline='' max-iterations=2},int-range-optimizations)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1",
      schedule_seed: "3283"
    }
  }
#-}
