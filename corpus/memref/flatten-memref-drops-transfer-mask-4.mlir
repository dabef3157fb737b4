// corpus format: 1
// passes: builtin.module(flatten-memref)
// expected: ( 1 )
// status: known
// pass: flatten-memref
// kind: wrong-result
// actual: ( 0 )
// signature: miscompile/flatten-memref/pass+masked+vector.transfer_read
// variant of: flatten-memref-drops-transfer-mask
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c1_i32 = arith.constant 1 : i32
    %c0_i32 = arith.constant 0 : i32
    %c0 = arith.constant 0 : index
    %buffer = memref.alloca() : memref<1x1xi32>
    memref.store %c0_i32, %buffer[%c0, %c0] : memref<1x1xi32>
    %cst = arith.constant dense<false> : vector<1xi1>
    %transfer_read = vector.transfer_read %buffer[%c0, %c0], %c1_i32, %cst {in_bounds = [true]} : memref<1x1xi32>, vector<1xi32>
    vector.print %transfer_read : vector<1xi32>
    return
  }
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
