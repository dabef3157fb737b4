// corpus format: 1
// passes: builtin.module(one-shot-bufferize)
// expected: 0 1 0
// status: known
// pass: one-shot-bufferize
// kind: wrong-result
// actual: 0 1 1
// signature: miscompile/one-shot-bufferize/pass+effect-in-loop+loop
// variant of: bufferize-writes-in-place-in-scf-parallel
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %c1_i32 = arith.constant 1 : i32
    %cst = arith.constant dense<0> : tensor<3x3xi32>
    %insert = tensor.insert %c1_i32 into %cst[%c1, %c0] : tensor<3x3xi32>
    affine.for %i = 0 to 3 {
      %insert_0 = tensor.insert %c1_i32 into %insert[%i, %i] : tensor<3x3xi32>
      %element = tensor.extract %insert_0[%c1, %c1] : tensor<3x3xi32>
      vector.print %element : i32
    }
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
