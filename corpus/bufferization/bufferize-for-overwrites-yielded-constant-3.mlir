// corpus format: 1
// passes: builtin.module(one-shot-bufferize{allow-return-allocs-from-loops=true})
// status: known
// pass: one-shot-bufferize
// kind: write-to-constant
// signature: write-to-constant/one-shot-bufferize/pass+allow-return-allocs-from-loops+loop-results+scf.for+scf.if+tensor.insert_slice
// variant of: bufferize-for-overwrites-yielded-constant
// wrong on: 19 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %cst = arith.constant dense<0.000000e+00> : tensor<3xf32>
    %c0 = arith.constant 0 : index
    %true = arith.constant true
    %cst_0 = arith.constant dense<0.000000e+00> : tensor<2x1x3x3xf32>
    %result = scf.for %i = %c0 to %c2 step %c1 iter_args(%carried = %cst_0) -> (tensor<2x1x3x3xf32>) {
      %result_1 = scf.if %true -> (tensor<3xf32>) {
        %insert_slice = tensor.insert_slice %cst_0 into %carried[0, 0, 0, 0] [2, 1, 3, 3] [1, 1, 1, 1] : tensor<2x1x3x3xf32> into tensor<2x1x3x3xf32>
        %element = tensor.extract %insert_slice[%c1, %c0, %c1, %c1] : tensor<2x1x3x3xf32>
        %insert = tensor.insert %element into %cst[%c2] : tensor<3xf32>
        scf.yield %insert : tensor<3xf32>
      } else {
        scf.yield %cst : tensor<3xf32>
      }
      %cst_2 = arith.constant dense<0.000000e+00> : tensor<2x1x3x3xf32>
      scf.yield %cst_2 : tensor<2x1x3x3xf32>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{allow-return-allocs-from-loops=true})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
