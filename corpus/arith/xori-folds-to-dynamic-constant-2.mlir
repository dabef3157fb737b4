// corpus format: 1
// passes: builtin.module(int-range-optimizations)
// expected: 0
// status: known
// pass: int-range-optimizations
// kind: invalid-ir
// signature: miscompile/canonicalize/fold-of-arith.xori+dynamic
// variant of: xori-folds-to-dynamic-constant
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<0> : tensor<1xi32>
    %cast = tensor.cast %cst : tensor<1xi32> to tensor<?xi32>
    %xori = arith.xori %cast, %cast : tensor<?xi32>
    %cast_0 = tensor.cast %xori : tensor<?xi32> to tensor<1xi32>
    %element = tensor.extract %cast_0[%c0] : tensor<1xi32>
    vector.print %element : i32
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(int-range-optimizations)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
