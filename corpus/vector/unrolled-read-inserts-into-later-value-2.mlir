// corpus format: 1
// passes: builtin.module(convert-vector-to-scf{full-unroll})
// expected: ( ( 0 ) )
// status: known
// pass: convert-vector-to-scf
// kind: compiler-crash
// signature: compiler-crash/canonicalize/mlir::vector::InsertOp::fold
// variant of: unrolled-read-drops-padding
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant dense<0.000000e+00> : vector<1xf32>
    %buffer = memref.alloca() : memref<1x1xf32>
    %transfer_read = vector.transfer_read %buffer[%c0, %c0], %cst {in_bounds = [false, true]} : memref<1x1xf32>, vector<1x1xf32>
    %insert = vector.insert %cst_0, %transfer_read [0] : vector<1xf32> into vector<1x1xf32>
    vector.print %insert : vector<1x1xf32>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-vector-to-scf{full-unroll})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
