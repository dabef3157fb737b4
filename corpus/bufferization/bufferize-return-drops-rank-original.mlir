// corpus format: 1
// passes: builtin.module(one-shot-bufferize{bufferize-function-boundaries=true allow-return-allocs-from-loops=true})
// expected: 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2
// status: known
// pass: one-shot-bufferize
// kind: invalid-ir
// signature: invalid-ir/one-shot-bufferize/wrong-type/intermittent
// intermittent: yes
// variant of: bufferize-return-drops-rank
// wrong on: 22
// found by: fuzzing
module {
  func.func private @f0(%arg0: index, %arg1: index, %arg2: index) -> (tensor<7x3xi64>, index, tensor<1x?xi64>, tensor<7x3xi64>) {
    %cst = arith.constant dense<2> : tensor<1x3xi64>
    %c2_i64 = arith.constant 2 : i64
    %cast = tensor.cast %cst : tensor<1x3xi64> to tensor<1x?xi64>
    %0 = linalg.fill ins(%c2_i64 : i64) outs(%cast : tensor<1x?xi64>) -> tensor<1x?xi64>
    %extracted = tensor.extract %0[%arg1, %arg1] : tensor<1x?xi64>
    %inserted = tensor.insert %extracted into %0[%arg0, %arg2] : tensor<1x?xi64>
    %splat = tensor.splat %c2_i64 : tensor<7x3xi64>
    %cast_0 = tensor.cast %splat : tensor<7x3xi64> to tensor<*xi64>
    %rank = tensor.rank %cast_0 : tensor<*xi64>
    %cast_1 = tensor.cast %cast_0 : tensor<*xi64> to tensor<7x3xi64>
    return %cast_1, %rank, %inserted, %cast_1 : tensor<7x3xi64>, index, tensor<1x?xi64>, tensor<7x3xi64>
  }
  func.func @main() {
    %c3 = arith.constant 3 : index
    %c1 = arith.constant 1 : index
    %c7 = arith.constant 7 : index
    %c0 = arith.constant 0 : index
    %0:4 = call @f0(%c0, %c0, %c0) : (index, index, index) -> (tensor<7x3xi64>, index, tensor<1x?xi64>, tensor<7x3xi64>)
    scf.for %arg0 = %c0 to %c7 step %c1 {
      scf.for %arg1 = %c0 to %c3 step %c1 {
        %extracted = tensor.extract %0#0[%arg0, %arg1] : tensor<7x3xi64>
        vector.print %extracted : i64
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries=true allow-return-allocs-from-loops=true})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
