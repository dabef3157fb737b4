// corpus format: 1
// passes: builtin.module(one-shot-bufferize)
// expected: 0
// status: known
// pass: one-shot-bufferize
// kind: wrong-result
// actual: -0
// signature: miscompile/one-shot-bufferize/pass+loop-results+scf.forall+tensor.extract_slice
// contested: 'scf.forall' uses a shared output and inserts nothing into it; writes to its shared buffer may be meant to show all the same
// wrong on: 19 20 21 22
// why: A write to a slice of a shared output is done in place, and shows in the result although it is never inserted.
// on main: open
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %cst = arith.constant -0.000000e+00 : f32
    %cst_0 = arith.constant dense<0.000000e+00> : tensor<2x2xf32>
    %result = scf.forall (%i) in (1) shared_outs(%carried = %cst_0) -> (tensor<2x2xf32>) {
      %extract_slice = tensor.extract_slice %carried[%i, 0] [1, 2] [1, 1] : tensor<2x2xf32> to tensor<1x2xf32>
      %filled = linalg.fill ins(%cst : f32) outs(%extract_slice : tensor<1x2xf32>) -> tensor<1x2xf32>
      scf.forall.in_parallel {
      }
    }
    %element = tensor.extract %result[%c0, %c0] : tensor<2x2xf32>
    vector.print %element : f32
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
