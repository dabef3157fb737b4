// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step1},transform-interpreter{entry-point=step2},one-shot-bufferize{bufferize-function-boundaries=true allow-return-allocs-from-loops=true function-boundary-type-conversion=identity-layout-map},convert-linalg-to-affine-loops,func.func(affine-super-vectorize{virtual-vector-size=2}),func.func(convert-vector-to-scf{full-unroll=true lower-tensors=true}),scf-for-loop-specialization)
// expected: 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 -0 -0 -0
// status: known
// pass: scf-for-loop-specialization
// kind: compiler-crash
// signature: compiler-crash/scf-for-loop-specialization/pass+affine.min+dynamic+loop+loop-results+nest+step+tensor.insert_slice
// variant of: specialization-erases-loop-with-results
// wrong on: 22
// found by: fuzzing
module {
  memref.global "private" @input0 : memref<f32> = dense<-0.000000e+00>
  func.func @main() {
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %c0 = arith.constant 0 : index
    %c2_i32 = arith.constant 2 : i32
    %c0_i32 = arith.constant 0 : i32
    %0 = tensor.empty() : tensor<3x3x3xi32>
    %1 = linalg.fill ins(%c0_i32 : i32) outs(%0 : tensor<3x3x3xi32>) -> tensor<3x3x3xi32>
    %2 = tensor.empty() : tensor<3x3x3xi32>
    %3 = linalg.fill ins(%c2_i32 : i32) outs(%2 : tensor<3x3x3xi32>) -> tensor<3x3x3xi32>
    %transposed = linalg.transpose ins(%1 : tensor<3x3x3xi32>) outs(%3 : tensor<3x3x3xi32>) permutation = [2, 0, 1] 
    %cast = tensor.cast %transposed : tensor<3x3x3xi32> to tensor<3x3x?xi32>
    %4 = tensor.empty() : tensor<3x3x3xi32>
    %transposed_0 = linalg.transpose ins(%transposed : tensor<3x3x3xi32>) outs(%4 : tensor<3x3x3xi32>) permutation = [2, 0, 1] 
    %5 = memref.get_global @input0 : memref<f32>
    %6 = memref.load %5[] : memref<f32>
    %from_elements = tensor.from_elements %6 : tensor<f32>
    %7 = tensor.empty() : tensor<3xf32>
    %broadcasted = linalg.broadcast ins(%from_elements : tensor<f32>) outs(%7 : tensor<3xf32>) dimensions = [0] 
    scf.for %arg0 = %c0 to %c3 step %c1 {
      scf.for %arg1 = %c0 to %c3 step %c1 {
        scf.for %arg2 = %c0 to %c3 step %c1 {
          %extracted = tensor.extract %cast[%arg0, %arg1, %arg2] : tensor<3x3x?xi32>
          vector.print %extracted : i32
        }
      }
    }
    scf.for %arg0 = %c0 to %c3 step %c1 {
      scf.for %arg1 = %c0 to %c3 step %c1 {
        scf.for %arg2 = %c0 to %c3 step %c1 {
          %extracted = tensor.extract %transposed_0[%arg0, %arg1, %arg2] : tensor<3x3x3xi32>
          vector.print %extracted : i32
        }
      }
    }
    scf.for %arg0 = %c0 to %c3 step %c1 {
      %extracted = tensor.extract %broadcasted[%arg0] : tensor<3xf32>
      vector.print %extracted : f32
    }
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step1(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.transpose"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1:2 = transform.split_handle %0 {fail_on_payload_too_small = false} : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      %tiled_linalg_op, %loops:3 = transform.structured.tile_using_for %1#1 tile_sizes [2, 3, 2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
      transform.yield 
    }
    transform.named_sequence @step2(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.transpose"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1:2 = transform.split_handle %0 {fail_on_payload_too_small = false} : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      %2 = transform.structured.scalarize %1#1 : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter{entry-point=step1},transform-interpreter{entry-point=step2},one-shot-bufferize{bufferize-function-boundaries=true allow-return-allocs-from-loops=true function-boundary-type-conversion=identity-layout-map},convert-linalg-to-affine-loops,func.func(affine-super-vectorize{virtual-vector-size=2}),func.func(convert-vector-to-scf{full-unroll=true lower-tensors=true}),scf-for-loop-specialization)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1",
      schedule_seed: "2407"
    }
  }
#-}
