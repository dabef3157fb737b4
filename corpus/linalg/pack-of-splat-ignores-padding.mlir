// corpus format: 1
// passes: builtin.module(linalg-fuse-elementwise-ops)
// expected: 1
// status: known
// pass: linalg-fuse-elementwise-ops
// kind: wrong-result
// actual: 0
// signature: miscompile/canonicalize/fold-of-linalg.pack
// wrong on: 21 22
// why: A linalg.pack of a splat constant folds to that splat when its padding value is not a constant.
// found by: fuzzing
module {
  func.func @main() {
    %c1 = arith.constant 1 : index
    %cst = arith.constant dense<1> : tensor<7xi32>
    %cst_0 = arith.constant dense<0> : tensor<7xi32>
    %cst_1 = arith.constant dense<0> : tensor<4x2xi32>
    %c3 = arith.constant 3 : index
    %alloc_tensor = bufferization.alloc_tensor() copy(%cst) : tensor<7xi32>
    %element = tensor.extract %alloc_tensor[%c1] : tensor<7xi32>
    %pack = linalg.pack %cst_0 padding_value(%element : i32) inner_dims_pos = [0] inner_tiles = [2] into %cst_1 : tensor<7xi32> -> tensor<4x2xi32>
    %element_2 = tensor.extract %pack[%c3, %c1] : tensor<4x2xi32>
    vector.print %element_2 : i32
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(linalg-fuse-elementwise-ops)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
