// corpus format: 1
// passes: builtin.module(linalg-fuse-elementwise-ops)
// expected: 0
// status: known
// pass: linalg-fuse-elementwise-ops
// kind: invalid-ir
// signature: invalid-ir/linalg-fuse-elementwise-ops/FoldReshapeWithProducerPadOpByExpansion/does-not-dominate+dynamic+tensor.expand_shape+tensor.pad
// wrong on: 22
// why: FoldReshapeWithProducerPadOpByExpansion creates the new expand_shape right after the pad's source, without checking that its output sizes are defined by then.
// on main: open
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %cst = arith.constant dense<0> : tensor<2xi32>
    %c0_i32 = arith.constant 0 : i32
    %c1 = arith.constant 1 : index
    %extract_slice = tensor.extract_slice %cst[0] [%c2] [1] : tensor<2xi32> to tensor<?xi32>
    %buffer = memref.alloca() : memref<index>
    memref.store %c1, %buffer[] : memref<index>
    %element = memref.load %buffer[] : memref<index>
    %pad = tensor.pad %extract_slice low[0] high[0] {
    ^bb0(%n: index):
      tensor.yield %c0_i32 : i32
    } : tensor<?xi32> to tensor<?xi32>
    %expand_shape = tensor.expand_shape %pad [[0, 1]] output_shape [2, %element] : tensor<?xi32> into tensor<2x?xi32>
    %element_0 = tensor.extract %expand_shape[%c0, %c0] : tensor<2x?xi32>
    vector.print %element_0 : i32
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
