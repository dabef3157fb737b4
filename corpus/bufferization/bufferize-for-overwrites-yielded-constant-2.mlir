// corpus format: 1
// passes: builtin.module(one-shot-bufferize{allow-return-allocs-from-loops})
// expected: 0
// status: known
// pass: one-shot-bufferize
// kind: wrong-result
// actual: 1
// signature: miscompile/one-shot-bufferize/pass+allow-return-allocs-from-loops+loop-results+scf.for+tensor.extract_slice
// variant of: bufferize-for-overwrites-yielded-constant
// wrong on: 19 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %c1_i32 = arith.constant 1 : i32
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<0> : tensor<2x2xi32>
    %cst_0 = arith.constant dense<0> : tensor<2x1xi32>
    %extract_slice = tensor.extract_slice %cst[0, %c0] [2, 1] [1, 1] : tensor<2x2xi32> to tensor<2x1xi32>
    %result = scf.for %i = %c0 to %c1 step %c1 iter_args(%carried = %cst_0) -> (tensor<2x1xi32>) {
      scf.yield %extract_slice : tensor<2x1xi32>
    }
    %insert = tensor.insert %c1_i32 into %extract_slice[%c1, %c0] : tensor<2x1xi32>
    %element = tensor.extract %result[%c1, %c0] : tensor<2x1xi32>
    vector.print %element : i32
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{allow-return-allocs-from-loops})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
