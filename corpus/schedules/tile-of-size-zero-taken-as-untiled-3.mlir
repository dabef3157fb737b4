// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step3},transform-interpreter{entry-point=step5})
// status: known
// pass: transform-interpreter
// kind: compiler-crash
// signature: compiler-crash/transform-interpreter/transform.structured.tile_using_forall/mlir::linalg::computeTileSizes
// variant of: tile-of-size-zero-taken-as-untiled
// wrong on: 22
// found by: fuzzing
module {
  func.func private @f0(%buffer: memref<1x1xf32>, %buffer_0: memref<1x1xf32>) {
    %c0 = arith.constant 0 : index
    %c0_1 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    scf.for %i = %c0 to %c1 step %c1 {
      scf.for %j = %c0_1 to %c1 step %c1 {
        %sum = arith.addi %c1, %c1 : index
        %subview = memref.subview %buffer[%sum, 0] [%j, 1] [1, 1] : memref<1x1xf32> to memref<?x1xf32, strided<[1, 1], offset: ?>>
        linalg.elementwise kind=#linalg.elementwise_kind<ceil> ins(%subview : memref<?x1xf32, strided<[1, 1], offset: ?>>) outs(%buffer_0 : memref<1x1xf32>)
      }
    }
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step3(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.linalg.tiling_canonicalization
      } : !transform.any_op
      transform.yield 
    }
    transform.named_sequence @step5(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.elementwise"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 num_threads [0, 2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter{entry-point=step3},transform-interpreter{entry-point=step5})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
