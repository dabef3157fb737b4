// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step3})
// status: known
// pass: transform-interpreter
// kind: undefined-behavior
// signature: miscompile/transform-interpreter/transform.structured.promote+alias+dynamic+layout+linalg.abs+loop
// contested: the op runs over whole tiles, filled with zeros, and nothing says who must check that this is harmless
// variant of: promote-full-tile-outgrows-other-operands
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %buffer = memref.alloc(%c2) : memref<2x?xf32>
    %buffer_0 = memref.alloc() : memref<2x2xf32>
    scf.for %i = %c0 to %c2 step %c1 {
      %subview = memref.subview %buffer[0, %i] [2, %i] [1, 1] : memref<2x?xf32> to memref<2x?xf32, strided<[?, 1], offset: ?>>
      %subview_1 = memref.subview %buffer_0[0, %i] [2, %i] [1, 1] : memref<2x2xf32> to memref<2x?xf32, strided<[2, 1], offset: ?>>
      linalg.abs ins(%subview : memref<2x?xf32, strided<[?, 1], offset: ?>>) outs(%subview_1 : memref<2x?xf32, strided<[2, 1], offset: ?>>)
    }
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step3(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.abs"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.promote %0 {operands_to_promote = [1], use_full_tiles_by_default} : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter{entry-point=step3})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
