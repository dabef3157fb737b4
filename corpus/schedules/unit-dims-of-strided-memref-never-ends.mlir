// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step6})
// status: known
// pass: transform-interpreter
// kind: compiler-hang
// signature: compiler-hang/transform-interpreter/transform.apply_patterns.linalg.fold_unit_extent_dims_via_reshapes+linalg.generic+memref.subview
// wrong on: 22
// why: dropUnitDims collapses the operands one by one and fails at a memref whose layout is not the identity. The reshapes of earlier operands stay behind, so a driver without an iteration limit erases and recreates them forever.
// found by: fuzzing
#map = affine_map<(d0, d1) -> (d0)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @main() {
    %c0_i32 = arith.constant 0 : i32
    %buffer = memref.alloca() : memref<2x2xi32>
    %buffer_0 = memref.alloca() : memref<1xi32, strided<[1]>>
    %subview = memref.subview %buffer[0, 0] [1, 2] [1, 1] : memref<2x2xi32> to memref<1x2xi32, strided<[2, 1]>>
    linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel"]} ins(%buffer_0 : memref<1xi32, strided<[1]>>) outs(%subview : memref<1x2xi32, strided<[2, 1]>>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %c0_i32 : i32
    }
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step6(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.linalg.fold_unit_extent_dims_via_reshapes
      } : !transform.any_op
      transform.yield 
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter{entry-point=step6})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
