// corpus format: 1
// passes: builtin.module(one-shot-bufferize)
// status: known
// pass: one-shot-bufferize
// kind: data-race
// signature: data-race/one-shot-bufferize/pass+parallel+tensor.extract_slice
// variant of: bufferize-writes-in-place-in-scf-parallel
// wrong on: 19 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %cst = arith.constant dense<0> : tensor<4x4x2xi32>
    %c0_i32 = arith.constant 0 : i32
    %extract_slice = tensor.extract_slice %cst[0, 0, 0] [4, 4, 2] [1, 1, 1] : tensor<4x4x2xi32> to tensor<4x4x2xi32>
    scf.parallel (%i) = (%c1) to (%c3) step (%c1) {
      %filled = linalg.fill ins(%c0_i32 : i32) outs(%extract_slice : tensor<4x4x2xi32>) -> tensor<4x4x2xi32>
      scf.reduce 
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
