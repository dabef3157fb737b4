// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step1})
// expected: ( ( ( 0 0 ) ( 0 0 ) ( 0 0 ) ( 0 0 ) ) ( ( 0 0 ) ( 0 0 ) ( 0 0 ) ( 0 0 ) ) ( ( 0 0 ) ( 0 0 ) ( 0 0 ) ( 0 0 ) ) ( ( 0 0 ) ( 0 0 ) ( 0 0 ) ( 0 0 ) ) )
// status: known
// pass: transform-interpreter
// kind: compiler-hang
// signature: compiler-hang/fold-memref-alias-ops/pass+memref.expand_shape+vector.transfer_read
// variant of: expand-shape-folding-never-ends
// wrong on: 22
// found by: fuzzing
#map = affine_map<(d0, d1, d2) -> (d2, d1, d0)>
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    %buffer = memref.alloc() : memref<4x4xi32>
    linalg.fill ins(%c0_i32 : i32) outs(%buffer : memref<4x4xi32>)
    %expand_shape = memref.expand_shape %buffer [[0], [1, 2]] output_shape [4, 2, 2] : memref<4x4xi32> into memref<4x2x2xi32>
    %transfer_read = vector.transfer_read %expand_shape[%c0, %c0, %c0], %c0_i32 {permutation_map = #map} : memref<4x2x2xi32>, vector<4x4x2xi32>
    vector.print %transfer_read : vector<4x4x2xi32>
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step1(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.memref.fold_memref_alias_ops
      } : !transform.any_op
      transform.yield 
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter{entry-point=step1})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
