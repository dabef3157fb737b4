// corpus format: 1
// passes: builtin.module(func.func(convert-vector-to-scf))
// expected: 600000
// status: known
// pass: convert-vector-to-scf
// kind: runtime-crash
// signature: miscompile/convert-vector-to-scf/lowering_n_d::PrepareTransferReadConversion+of-index+vector.transfer_read
// wrong on: 19 20 21 22
// why: The staging buffer of a multi-dimensional transfer is allocated on the stack inside the enclosing loop and is never released.
// report: https://github.com/llvm/llvm-project/issues/223187
// on main: open
// found by: others
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %rounds = arith.constant 200000 : index
  %zero = arith.constant 0 : i64
  %three = arith.constant 3 : i64
  %grid = memref.alloca() : memref<4x4xi64>
  linalg.fill ins(%three : i64) outs(%grid : memref<4x4xi64>)
  %sum = scf.for %k = %c0 to %rounds step %c1 iter_args(%t = %zero) -> i64 {
    %tile = vector.transfer_read %grid[%c0, %c0], %zero {in_bounds = [true, true]} : memref<4x4xi64>, vector<4x4xi64>
    %v = vector.extract %tile[2, 1] : i64 from vector<4x4xi64>
    %u = arith.addi %t, %v : i64
    scf.yield %u : i64
  }
  vector.print %sum : i64
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(convert-vector-to-scf))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
