// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step3})
// status: known
// pass: transform-interpreter
// kind: undefined-behavior
// signature: miscompile/transform-interpreter/transform.structured.promote+alias+dynamic+layout+linalg.batch_matvec+loop+step
// contested: the op runs over whole tiles, filled with zeros, and nothing says who must check that this is harmless
// variant of: promote-full-tile-outgrows-other-operands
// wrong on: 22
// found by: fuzzing
#map = affine_map<(d0) -> (d0 + 2, 3)>
module {
  func.func @f0(%n: index, %buffer: memref<?x?xi32>, %buffer_0: memref<?x2xi32>) {
    %buffer_1 = memref.alloca() : memref<2x2x2xi32>
    %c0 = arith.constant 0 : index
    scf.for %i = %c0 to %n step %n {
      %min = affine.min #map(%i)
      %subview = memref.subview %buffer_1[%i, %c0, %c0] [%min, 1, %n] [1, 1, 1] : memref<2x2x2xi32> to memref<?x1x?xi32, strided<[4, 2, 1], offset: ?>>
      %subview_2 = memref.subview %buffer_0[%i, %c0] [%min, 1] [1, 1] : memref<?x2xi32> to memref<?x1xi32, strided<[2, 1], offset: ?>>
      linalg.batch_matvec ins(%subview, %buffer : memref<?x1x?xi32, strided<[4, 2, 1], offset: ?>>, memref<?x?xi32>) outs(%subview_2 : memref<?x1xi32, strided<[2, 1], offset: ?>>)
    }
    return
  }
  func.func @main() {
    %c2 = arith.constant 2 : index
    %buffer = memref.alloca(%c2, %c2) : memref<?x?xi32>
    %buffer_0 = memref.alloc(%c2) : memref<?x2xi32>
    call @f0(%c2, %buffer, %buffer_0) : (index, memref<?x?xi32>, memref<?x2xi32>) -> ()
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step3(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.batch_matvec"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.promote %0 {use_full_tiles_by_default} : (!transform.any_op) -> !transform.any_op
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
