// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step1},transform-interpreter{entry-point=step2})
// expected: ( ( 48 0 23 ) ( 52 -15 6 ) ( -13 34 1 ) ( 6 72 26 ) ( 72 11 30 ) ) ( ( ( -65535 -65535 -65535 ) ( -65535 -65535 -65535 ) ( -65535 -65535 -65535 ) ( -65535 -65535 -65535 ) ( -65535 -65535 -65535 ) ) ( ( 6 6 6 ) ( 6 6 6 ) ( 6 6 6 ) ( 6 6 6 ) ( 6 6 6 ) ) ) ( ( 54 42 38 78 72 ) ( 40 31 45 1 43 ) ( 68 21 7 19 18 ) ( -16 63 1 1 38 ) ( 43 50 57 -14 24 ) )
// status: known
// pass: transform-interpreter
// kind: wrong-result
// actual: ( ( 48 0 23 ) ( 52 -15 6 ) ( -13 34 1 ) ( 6 72 26 ) ( 72 11 30 ) ) ( ( ( -65535 -65535 -65535 ) ( -65535 -65535 -65535 ) ( -65535 -65535 -65535 ) ( -65535 -65535 -65535 ) ( -65535 -65535 -65535 ) ) ( ( 20 20 20 ) ( 20 20 20 ) ( 20 20 20 ) ( 20 20 20 ) ( 20 20 20 ) ) ) ( ( 54 42 38 78 72 ) ( 40 31 45 1 43 ) ( 68 21 7 19 18 ) ( -16 63 1 1 38 ) ( 43 50 57 -14 24 ) )
// signature: miscompile/canonicalize/ElideUnitDimsInMultiDimReduction
// variant of: multi-reduction-of-no-dims-adds-accumulator
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %cst = arith.constant -1.100000e+01 : f32
    %c0 = arith.constant 0 : index
    %cst_0 = arith.constant -6.553500e+04 : f32
    %cst_1 = arith.constant -1.300000e+01 : f32
    %cst_2 = arith.constant 0x4AD904E6 : f32
    %cst_3 = arith.constant 2.000000e+00 : f32
    %cst_4 = arith.constant dense<[[4.800000e+01, 0.000000e+00, 2.300000e+01], [5.200000e+01, -1.500000e+01, 6.000000e+00], [-1.300000e+01, 3.400000e+01, 1.000000e+00], [6.000000e+00, 7.200000e+01, 2.600000e+01], [7.200000e+01, 1.100000e+01, 3.000000e+01]]> : vector<5x3xf32>
    %broadcast = vector.broadcast %cst_3 : f32 to vector<5x3xf32>
    %multi_reduction = vector.multi_reduction <add>, %broadcast, %broadcast [] : vector<5x3xf32> to vector<5x3xf32>
    %condition = arith.cmpf uno, %cst_2, %cst_1 : f32
    %select = arith.select %condition, %broadcast, %multi_reduction : vector<5x3xf32>
    %fma = vector.fma %select, %select, %select : vector<5x3xf32>
    %broadcast_5 = vector.broadcast %cst_0 : f32 to vector<2x5x3xf32>
    %insert = vector.insert %fma, %broadcast_5 [1] : vector<5x3xf32> into vector<2x5x3xf32>
    %cst_6 = arith.constant dense<0xCB7FFFFF> : tensor<5x5xf32>
    %alloc_tensor = bufferization.alloc_tensor() copy(%cst_6) : tensor<5x5xf32>
    %cst_7 = arith.constant dense<[[5.400000e+01, 4.200000e+01, 3.800000e+01, 7.800000e+01, 7.200000e+01], [4.000000e+01, 3.100000e+01, 4.500000e+01, 1.000000e+00, 4.300000e+01], [6.800000e+01, 2.100000e+01, 7.000000e+00, 1.900000e+01, 1.800000e+01], [-1.600000e+01, 6.300000e+01, 1.000000e+00, 1.000000e+00, 3.800000e+01], [4.300000e+01, 5.000000e+01, 5.700000e+01, -1.400000e+01, 2.400000e+01]]> : vector<5x5xf32>
    %transfer_write = vector.transfer_write %cst_7, %alloc_tensor[%c0, %c0] {in_bounds = [true, true]} : vector<5x5xf32>, tensor<5x5xf32>
    %transfer_read = vector.transfer_read %transfer_write[%c0, %c0], %cst {in_bounds = [true, false]} : tensor<5x5xf32>, vector<5x5xf32>
    vector.print %cst_4 : vector<5x3xf32>
    vector.print %insert : vector<2x5x3xf32>
    vector.print %transfer_read : vector<5x5xf32>
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step1(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.vector.materialize_masks
      } : !transform.any_op
      transform.yield 
    }
    transform.named_sequence @step2(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.canonicalization
      } : !transform.any_op
      transform.yield 
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter{entry-point=step1},transform-interpreter{entry-point=step2})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1",
      schedule_seed: "657"
    }
  }
#-}
