// corpus format: 1
// passes: builtin.module(flatten-memref)
// expected: 0
// status: known
// pass: flatten-memref
// kind: wrong-result
// actual: 1
// signature: miscompile/flatten-memref/pass+masked+vector.transfer_write
// wrong on: 21 22
// why: replaceOp in FlattenMemRefs.cpp rebuilds a vector transfer on the flat memref without its mask operand.
// on main: fixed https://github.com/llvm/llvm-project/pull/198625
// found by: fuzzing
func.func @main() {
  %c0 = arith.constant 0 : index
  %zero = arith.constant 0 : i32
  %ones = arith.constant dense<1> : vector<2xi32>
  %mask = arith.constant dense<[false, true]> : vector<2xi1>
  %buffer = memref.alloca() : memref<2x2xi32>
  memref.store %zero, %buffer[%c0, %c0] : memref<2x2xi32>
  vector.transfer_write %ones, %buffer[%c0, %c0], %mask {in_bounds = [true]} : vector<2xi32>, memref<2x2xi32>
  %element = memref.load %buffer[%c0, %c0] : memref<2x2xi32>
  vector.print %element : i32
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(flatten-memref)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
