// corpus format: 1
// passes: builtin.module(fold-memref-alias-ops)
// expected: ( ( 0 0 ) ( 0 0 ) ( 1 1 ) )
// status: known
// pass: fold-memref-alias-ops
// kind: wrong-result
// actual: ( ( 0 0 ) ( 0 0 ) ( 0 0 ) )
// signature: miscompile/fold-memref-alias-ops/LoadOpOfExpandShapeOpFolder+dynamic+memref.expand_shape+vector.transfer_read
// wrong on: 22
// why: A transfer_read is moved to the source of an expand_shape although its dimensions have other strides and bounds there, so it reads elements instead of the padding.
// report: https://github.com/llvm/llvm-project/pull/177016
// on main: fixed https://github.com/llvm/llvm-project/pull/195186
// found by: fuzzing
module {
  func.func @main() {
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant 1.000000e+00 : f32
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c4 = arith.constant 4 : index
    %buffer = memref.alloca(%c4) : memref<5x?xf32>
    linalg.fill ins(%cst : f32) outs(%buffer : memref<5x?xf32>)
    %expand_shape = memref.expand_shape %buffer [[0, 1], [2, 3]] output_shape [1, 5, %c2, 2] : memref<5x?xf32> into memref<1x5x?x2xf32>
    %transfer_read = vector.transfer_read %expand_shape[%c0, %c0, %c0, %c0], %cst_0 {in_bounds = [false, true]} : memref<1x5x?x2xf32>, vector<3x2xf32>
    vector.print %transfer_read : vector<3x2xf32>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(fold-memref-alias-ops)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
