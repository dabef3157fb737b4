// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step6})
// status: known
// pass: transform-interpreter
// kind: invalid-ir
// signature: invalid-ir/transform-interpreter/transform.structured.promote/expected-shape-of-input-to-match-shape-of-output
// variant of: promote-makes-static-sizes-dynamic
// wrong on: 22
// found by: fuzzing
module {
  func.func private @f1(%n: index, %buffer: memref<1x2x?xindex, strided<[10, 5, 1], offset: ?>>, %buffer_0: memref<1x2x?xindex, strided<[10, 5, 1], offset: ?>>, %buffer_1: memref<1x2x?xindex, strided<[10, 5, 1], offset: ?>>, %buffer_2: memref<2x2x2xindex>) {
    %subview = memref.subview %buffer_2[%n, 0, %n] [1, 2, %n] [1, 1, 1] : memref<2x2x2xindex> to memref<1x2x?xindex, strided<[4, 2, 1], offset: ?>>
    linalg.map ins(%buffer_1, %subview, %buffer_0 : memref<1x2x?xindex, strided<[10, 5, 1], offset: ?>>, memref<1x2x?xindex, strided<[4, 2, 1], offset: ?>>, memref<1x2x?xindex, strided<[10, 5, 1], offset: ?>>) outs(%buffer : memref<1x2x?xindex, strided<[10, 5, 1], offset: ?>>)
      (%in: index, %in_3: index, %in_4: index, %init: index) {
        linalg.yield %n : index
      }
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step6(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.map"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.promote %0 : (!transform.any_op) -> !transform.any_op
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
