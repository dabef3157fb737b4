// corpus format: 1
// passes: builtin.module(arith-int-range-narrowing{int-bitwidths-supported=4,24})
// expected: 0 0 0 0 0 0 0 0
// status: known
// pass: arith-int-range-narrowing
// kind: out-of-bounds
// signature: miscompile/arith-int-range-narrowing/NarrowElementwise+division
// variant of: narrowing-ignores-signedness
// wrong on: 20 21 22
// found by: fuzzing
module {
  func.func @kernel(%tensor: tensor<1x1x1xf32>) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c8 = arith.constant 8 : index
    scf.for %i = %c0 to %c8 step %c1 {
      %floordivsi = arith.floordivsi %i, %c8 : index
      %element = tensor.extract %tensor[%floordivsi, %c0, %c0] : tensor<1x1x1xf32>
      vector.print %element : f32
    }
    return
  }
  func.func @main() {
    %cst = arith.constant dense<0.000000e+00> : tensor<1x1x1xf32>
    call @kernel(%cst) : (tensor<1x1x1xf32>) -> ()
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=4,24})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
