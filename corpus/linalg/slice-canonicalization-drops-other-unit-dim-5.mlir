// corpus format: 1
// passes: builtin.module(canonicalize{top-down=false})
// expected: 0
// status: known
// pass: canonicalize
// kind: invalid-ir
// signature: miscompile/canonicalize/OpWithOffsetSizesAndStridesConstantArgumentFolder+rank-reducing
// variant of: slice-canonicalization-drops-other-unit-dim
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<[[[[[0, 1]], [[2, 3]], [[4, 5]]]], [[[[6, 7]], [[8, 9]], [[10, 11]]]], [[[[12, 13]], [[14, 15]], [[16, 17]]]], [[[[18, 19]], [[20, 21]], [[22, 23]]]], [[[[24, 25]], [[26, 27]], [[28, 29]]]], [[[[30, 31]], [[32, 33]], [[34, 35]]]], [[[[36, 37]], [[38, 39]], [[40, 41]]]]]> : tensor<7x1x3x1x2xi32>
    %c0_i32 = arith.constant 0 : i32
    %extract_slice = tensor.extract_slice %cst[0, 0, 0, %c0, 0] [3, 1, 2, 1, 1] [1, 1, 1, 1, 1] : tensor<7x1x3x1x2xi32> to tensor<3x1x2x1xi32>
    %pad = tensor.pad %extract_slice low[2, 0, 0, 2] high[2, 1, 0, 0] {
    ^bb0(%n: index, %n_1: index, %n_2: index, %n_3: index):
      tensor.yield %c0_i32 : i32
    } : tensor<3x1x2x1xi32> to tensor<7x2x2x3xi32>
    %extract_slice_0 = tensor.extract_slice %pad[0, %c0, 0, 0] [1, 2, 2, 3] [1, 1, 1, 1] : tensor<7x2x2x3xi32> to tensor<1x2x2x3xi32>
    %element = tensor.extract %extract_slice_0[%c0, %c0, %c0, %c0] : tensor<1x2x2x3xi32>
    vector.print %element : i32
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize{top-down=false})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
