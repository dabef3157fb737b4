// corpus format: 1
// passes: builtin.module(linalg-fold-unit-extent-dims)
// expected: 0
// status: known
// pass: linalg-fold-unit-extent-dims
// kind: invalid-ir
// signature: invalid-ir/linalg-fold-unit-extent-dims/DropPadUnitDims/wrong-type+dynamic+tensor.pad
// wrong on: 19 20 21 22
// why: DropPadUnitDims builds the new tensor.pad with constant padding operands turned static, but keeps the dynamic sizes of the old result type, which the verifier rejects.
// on main: open
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    %cst = arith.constant dense<0> : tensor<1x2x1x1xi32>
    %pad = tensor.pad %cst low[0, 0, %c0, 0] high[1, %c0, 0, 0] {
    ^bb0(%n: index, %n_0: index, %n_1: index, %n_2: index):
      tensor.yield %c0_i32 : i32
    } : tensor<1x2x1x1xi32> to tensor<2x?x?x1xi32>
    %element = tensor.extract %pad[%c0, %c0, %c0, %c0] : tensor<2x?x?x1xi32>
    vector.print %element : i32
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(linalg-fold-unit-extent-dims)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
