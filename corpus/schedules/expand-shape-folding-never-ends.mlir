// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step6})
// status: known
// pass: transform-interpreter
// kind: compiler-hang
// signature: compiler-hang/fold-memref-alias-ops/pass+memref.expand_shape+vector.multi_reduction+vector.transfer_read+vector.transfer_write+vector.transpose
// wrong on: 22
// why: LoadOpOfExpandShapeOpFolder creates the new indices of a transfer_read before it finds that it cannot fold, so a driver without an iteration limit erases and recreates them forever.
// report: https://github.com/llvm/llvm-project/pull/188964
// on main: fixed https://github.com/llvm/llvm-project/pull/188964
// found by: fuzzing
module {
  func.func private @f0(%n: index, %x: i32, %buffer: memref<2xi32>, %buffer_0: memref<2x2xi32>) {
    %cst = arith.constant dense<0> : vector<2x2xi32>
    %cst_1 = arith.constant dense<0> : vector<2xi32>
    %expand_shape = memref.expand_shape %buffer_0 [[0, 1], [2]] output_shape [2, 1, 2] : memref<2x2xi32> into memref<2x1x2xi32>
    %transfer_read = vector.transfer_read %expand_shape[%n, %n, %n], %x {in_bounds = [true, true, true]} : memref<2x1x2xi32>, vector<2x1x2xi32>
    %transpose = vector.transpose %transfer_read, [1, 0, 2] : vector<2x1x2xi32> to vector<1x2x2xi32>
    %multi_reduction = vector.multi_reduction <add>, %transpose, %cst [0] : vector<1x2x2xi32> to vector<2x2xi32>
    %multi_reduction_2 = vector.multi_reduction <add>, %multi_reduction, %cst_1 [1] : vector<2x2xi32> to vector<2xi32>
    vector.transfer_write %multi_reduction_2, %buffer[%n] {in_bounds = [true]} : vector<2xi32>, memref<2xi32>
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step6(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.memref.fold_memref_alias_ops
      } : !transform.any_op
      transform.yield 
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter{entry-point=step6})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
