// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step2})
// status: known
// pass: transform-interpreter
// kind: compiler-crash
// signature: compiler-crash/transform-interpreter/transform.apply_patterns.vector.split_transfer_full_partial/mlir::vector::splitFullAndPartialTransfer
// wrong on: 22
// why: getAutomaticAllocationScope stops at the first parent that is no scf.for or affine.for, and returns null if that is no allocation scope, as scf.while is not.
// report: https://github.com/llvm/llvm-project/issues/60211
// found by: fuzzing
module {
  func.func @f0(%buffer: memref<1x1x1xi32>, %flag: i1, %n: index, %n_0: index) {
    %cst = arith.constant dense<0> : vector<1x1x1xi32>
    scf.while : () -> () {
      scf.condition(%flag)
    } do {
      vector.transfer_write %cst, %buffer[%n_0, %n, %n] {in_bounds = [false, true, true]} : vector<1x1x1xi32>, memref<1x1x1xi32>
      scf.yield
    }
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step2(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.vector.split_transfer_full_partial
      } : !transform.any_op
      transform.yield 
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter{entry-point=step2})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
