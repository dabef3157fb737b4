// corpus format: 1
// passes: builtin.module(canonicalize)
// expected: 1
// status: known
// pass: canonicalize
// kind: wrong-result
// actual: 0
// signature: miscompile/canonicalize/FoldInsertPadIntoFill+strides
// wrong on: 16 17 19 20 21 22
// why: A padded tensor that is inserted into a fill gives way to its source, whose offset grows by the low padding without regard to the slice's stride.
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %c1_i32 = arith.constant 1 : i32
    %cst = arith.constant dense<0> : tensor<1xi32>
    %cst_0 = arith.constant dense<0> : tensor<3xi32>
    %c1 = arith.constant 1 : index
    %pad = tensor.pad %cst low[1] high[0] {
    ^bb0(%n: index):
      tensor.yield %c1_i32 : i32
    } : tensor<1xi32> to tensor<2xi32>
    %filled = linalg.fill ins(%c1_i32 : i32) outs(%cst_0 : tensor<3xi32>) -> tensor<3xi32>
    %insert_slice = tensor.insert_slice %pad into %filled[%c0] [2] [2] : tensor<2xi32> into tensor<3xi32>
    %element = tensor.extract %insert_slice[%c1] : tensor<3xi32>
    vector.print %element : i32
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
