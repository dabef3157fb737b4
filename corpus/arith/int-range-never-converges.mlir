// corpus format: 1
// passes: builtin.module(arith-unsigned-when-equivalent)
// status: known
// pass: arith-unsigned-when-equivalent
// kind: compiler-hang
// signature: compiler-hang/dataflow/mlir::DataFlowSolver::initializeAndRun
// wrong on: 16 17 19 20 21 22
// why: Ranges are not widened where calls or branches join them, so a counter grows by one number for each visit.
// report: https://github.com/llvm/llvm-project/pull/196616
// on main: fixed https://github.com/llvm/llvm-project/pull/196616
// found by: fuzzing
module {
  func.func private @recursive5(%n: index, %x: i16, %x_0: i16, %buffer: memref<3xi16>) {
    %c1 = arith.constant 1 : index
    %difference = arith.subi %n, %c1 : index
    call @recursive5(%difference, %x, %x_0, %buffer) : (index, i16, i16, memref<3xi16>) -> ()
    return
  }
  func.func @f0(%x: i16, %buffer: memref<5xi16>, %buffer_0: memref<5xi16>, %buffer_1: memref<5xi16>, %buffer_2: memref<5xi16>, %buffer_3: memref<3xi16>, %n: index, %buffer_4: memref<2xi16>, %buffer_5: memref<2xi16>, %n_6: index) {
    %c1 = arith.constant 1 : index
    call @recursive5(%c1, %x, %x, %buffer_3) : (index, i16, i16, memref<3xi16>) -> ()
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
