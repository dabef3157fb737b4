// corpus format: 1
// passes: builtin.module(func.func(ownership-based-buffer-deallocation))
// expected: 21
// status: known
// pass: ownership-based-buffer-deallocation
// kind: compiler-crash
// signature: compiler-crash/ownership-based-buffer-deallocation/mlir::bufferization::DeallocationState::getMemrefsToRetain
// wrong on: 19 20 21 22
// why: Liveness computed before the pass rebuilds a region op still refers to the old op's results when they are used in a later block.
// report: https://github.com/llvm/llvm-project/issues/119863
// on main: fixed https://github.com/llvm/llvm-project/pull/184118
// intermittent: yes
// found by: others
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %seven = arith.constant 7 : i32
  %zero = arith.constant 0 : i32
  %total = scf.for %k = %c0 to %c3 step %c1 iter_args(%t = %zero) -> i32 {
    %u = arith.addi %t, %seven : i32
    scf.yield %u : i32
  }
  cf.br ^show
^show:
  vector.print %total : i32
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(ownership-based-buffer-deallocation))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
