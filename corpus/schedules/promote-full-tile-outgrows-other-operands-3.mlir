// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step2})
// status: known
// pass: transform-interpreter
// kind: undefined-behavior
// signature: miscompile/transform-interpreter/transform.structured.promote+alias+dynamic+layout+linalg.map+loop
// contested: the op runs over whole tiles, filled with zeros, and nothing says who must check that this is harmless
// variant of: promote-full-tile-outgrows-other-operands
// wrong on: 22
// found by: fuzzing
module {
  func.func private @f0(%buffer: memref<2xf32>) {
    %cst = arith.constant 0.000000e+00 : f32
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    scf.for %i = %c0 to %c2 step %c1 {
      %subview = memref.subview %buffer[%i] [%i] [1] : memref<2xf32> to memref<?xf32, strided<[1], offset: ?>>
      linalg.map ins(%subview, %subview : memref<?xf32, strided<[1], offset: ?>>, memref<?xf32, strided<[1], offset: ?>>) outs(%subview : memref<?xf32, strided<[1], offset: ?>>)
        (%in: f32, %in_0: f32, %init: f32) {
          linalg.yield %cst : f32
        }
    }
    return
  }
  func.func @main() {
    %buffer = memref.alloc() : memref<2xf32>
    call @f0(%buffer) : (memref<2xf32>) -> ()
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step2(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.map"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.promote %0 {operands_to_promote = [0, 1], use_full_tiles_by_default} : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter{entry-point=step2})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
