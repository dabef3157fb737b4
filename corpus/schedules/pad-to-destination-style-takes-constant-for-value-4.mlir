// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step1},transform-interpreter{entry-point=step2},transform-interpreter{entry-point=step3})
// expected: -128 -126 -124 -122 -120 -128 -126 58 -14 -120 -128 -126 68 52 -120
// status: known
// pass: transform-interpreter
// kind: invalid-ir
// signature: compiler-crash/transform-interpreter/transform.structured.rewrite_in_destination_passing_style+arith.xori+effect-in-loop+extreme+loop+tensor.collapse_shape+tensor.pad+vector.transfer_read+vector.transfer_write
// variant of: pad-to-destination-style-takes-constant-for-value
// wrong on: 22
// found by: fuzzing
module {
  func.func @f0() -> tensor<?xi8> {
    %c-128_i8 = arith.constant -128 : i8
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<[[58, -14], [68, 52]]> : tensor<2x2xi8>
    %alloc_tensor = bufferization.alloc_tensor() copy(%cst) : tensor<2x2xi8>
    %empty = tensor.empty() : tensor<2x2xi8>
    %transpose = linalg.transpose ins(%alloc_tensor : tensor<2x2xi8>) outs(%empty : tensor<2x2xi8>) permutation = [0, 1] 
    %pad = tensor.pad %transpose low[%c1, 2] high[%c0, %c1] {
    ^bb0(%n: index, %n_0: index):
      %cast = arith.index_cast %n_0 : index to i32
      %sum = arith.addi %cast, %cast overflow<nsw, nuw> : i32
      %trunci = arith.trunci %sum : i32 to i8
      %xori = arith.xori %c-128_i8, %trunci : i8
      tensor.yield %xori : i8
    } : tensor<2x2xi8> to tensor<?x?xi8>
    %collapse_shape = tensor.collapse_shape %pad [[0, 1]] : tensor<?x?xi8> into tensor<?xi8>
    return %collapse_shape : tensor<?xi8>
  }
  func.func @main() {
    %c1 = arith.constant 1 : index
    %c15 = arith.constant 15 : index
    %c0 = arith.constant 0 : index
    %result = call @f0() : () -> tensor<?xi8>
    scf.for %i = %c0 to %c15 step %c1 {
      %element = tensor.extract %result[%i] : tensor<?xi8>
      vector.print %element : i8
    }
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step1(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.transpose"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.structured.vectorize %0 vector_sizes [2, 4] {vectorize_nd_extract} : !transform.any_op
      transform.yield 
    }
    transform.named_sequence @step2(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_cse to %0 : !transform.any_op
      transform.yield 
    }
    transform.named_sequence @step3(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.rewrite_in_destination_passing_style %0 : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter{entry-point=step1},transform-interpreter{entry-point=step2},transform-interpreter{entry-point=step3})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1",
      schedule_seed: "1687"
    }
  }
#-}
