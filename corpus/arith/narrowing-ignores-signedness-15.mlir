// corpus format: 1
// passes: builtin.module(arith-int-range-narrowing{int-bitwidths-supported=1,8,16,32,64})
// expected: 1
// status: known
// pass: arith-int-range-narrowing
// kind: wrong-result
// actual: 0
// signature: miscompile/arith-int-range-narrowing/NarrowElementwise/min-max
// variant of: narrowing-ignores-signedness
// wrong on: 22
// found by: fuzzing
module {
  func.func private @f1(%n: index) -> tensor<18xindex> {
    %c1 = arith.constant 1 : index
    %generate = tensor.generate  {
    ^bb0(%n_0: index, %n_1: index):
      %maxsi = arith.maxsi %c1, %n : index
      tensor.yield %maxsi : index
    } : tensor<6x3xindex>
    %collapse_shape = tensor.collapse_shape %generate [[0, 1]] : tensor<6x3xindex> into tensor<18xindex>
    return %collapse_shape : tensor<18xindex>
  }
  func.func @main() {
    %c0 = arith.constant 0 : index
    %result = call @f1(%c0) : (index) -> tensor<18xindex>
    %element = tensor.extract %result[%c0] : tensor<18xindex>
    vector.print %element : index
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=1,8,16,32,64})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
