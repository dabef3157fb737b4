// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step5})
// status: known
// pass: transform-interpreter
// kind: compiler-hang
// signature: compiler-hang/transform-interpreter/transform.apply_patterns.vector.split_transfer_full_partial+vector.transfer_write
// wrong on: 22
// why: Likely createInBoundsCond leaves new ops behind when it proves a transfer in bounds and the pattern fails, so the driver erases and recreates them forever.
// found by: fuzzing
module {
  func.func private @f1() {
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<0.000000e+00> : vector<1x1xf32>
    %c1 = arith.constant 1 : index
    %buffer = memref.alloca(%c1, %c1) : memref<?x?xf32>
    vector.transfer_write %cst, %buffer[%c0, %c0] : vector<1x1xf32>, memref<?x?xf32>
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step5(%arg0: !transform.any_op {transform.readonly}) {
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
      pipeline: "builtin.module(transform-interpreter{entry-point=step5})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
