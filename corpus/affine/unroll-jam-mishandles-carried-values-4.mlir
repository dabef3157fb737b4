// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step4})
// status: known
// pass: transform-interpreter
// kind: invalid-ir
// signature: invalid-ir/transform-interpreter/transform.loop.unroll_and_jam/does-not-dominate+loop+loop-results+nest
// contested: the op tests no dependences, and its documentation does not say whether that is left to the author
// variant of: unroll-jam-mishandles-carried-values
// wrong on: 22
// found by: fuzzing
module {
  func.func @kernel(%n: index, %buffer: memref<1xf32>) {
    %cst = arith.constant 0.000000e+00 : f32
    %result = affine.for %i = 0 to 6 iter_args(%carried = %n) -> (index) {
      affine.for %j = 0 to %n {
        affine.store %cst, %buffer[0] : memref<1xf32>
      }
      affine.yield %i : index
    }
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step4(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["affine.for"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.loop.unroll_and_jam %0 {factor = 3 : i64} : !transform.any_op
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
