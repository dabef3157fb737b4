// corpus format: 1
// passes: builtin.module(one-shot-bufferize)
// expected: 0
// status: known
// pass: one-shot-bufferize
// kind: wrong-result
// actual: 1
// signature: miscompile/one-shot-bufferize/pass+dynamic+loop-results+scf.forall
// variant of: forall-insert-overwrites-later-source
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %cst = arith.constant dense<1> : tensor<1xi32>
    %cst_0 = arith.constant dense<0> : tensor<1xi32>
    %alloc_tensor = bufferization.alloc_tensor(%c1) : tensor<?xi32>
    %result:2 = scf.forall (%i) in (1) shared_outs(%carried = %cst_0, %carried_1 = %alloc_tensor) -> (tensor<1xi32>, tensor<?xi32>) {
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %cst into %carried[%i] [1] [1] : tensor<1xi32> into tensor<1xi32>
        tensor.parallel_insert_slice %carried into %carried_1[%i] [1] [1] : tensor<1xi32> into tensor<?xi32>
      }
    }
    %element = tensor.extract %result#1[%c0] : tensor<?xi32>
    vector.print %element : i32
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
