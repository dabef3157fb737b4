// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step4})
// status: known
// pass: transform-interpreter
// kind: undefined-behavior
// signature: miscompile/transform-interpreter/transform.structured.promote+alias+dynamic+kind=div_unsigned+layout+linalg.elementwise+loop
// contested: the op runs over whole tiles, filled with zeros, and nothing says who must check that this is harmless
// wrong on: 22
// why: With full tiles a promoted operand grows to the upper bound of its size, while the operands that are not promoted keep theirs.
// found by: fuzzing
#map = affine_map<(d0) -> (d0 + 1, 2)>
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %c1_i32 = arith.constant 1 : i32
    %buffer = memref.alloc() : memref<1x1xi32>
    %c1 = arith.constant 1 : index
    memref.store %c1_i32, %buffer[%c0, %c0] : memref<1x1xi32>
    scf.for %i = %c0 to %c1 step %c1 {
      %min = affine.min #map(%i)
      %subview = memref.subview %buffer[%i, 0] [%min, %c1] [1, 1] : memref<1x1xi32> to memref<?x?xi32, strided<[1, 1], offset: ?>>
      linalg.elementwise kind=#linalg.elementwise_kind<div_unsigned> ins(%subview, %buffer : memref<?x?xi32, strided<[1, 1], offset: ?>>, memref<1x1xi32>) outs(%buffer : memref<1x1xi32>)
    }
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step4(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.elementwise"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.promote %0 {use_full_tiles_by_default} : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter{entry-point=step4})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
