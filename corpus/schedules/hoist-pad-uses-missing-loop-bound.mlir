// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step7})
// status: known
// pass: transform-interpreter
// kind: compiler-crash
// signature: compiler-crash/transform-interpreter/transform.structured.hoist_pad/mlir::getValueOrCreateConstantIndexOp
// wrong on: 22
// why: Likely getHoistedPackedTensorSizes uses the bound that it asks for on the upper limit of a loop without testing that one was found. None is found if the limit is a function argument.
// found by: fuzzing
module {
  func.func private @f1(%tensor: tensor<?xf32>, %n: index) {
    %cst = arith.constant 0.000000e+00 : f32
    scf.forall (%i) in (1) {
      scf.for %j = %n to %n step %i {
        %extract_slice = tensor.extract_slice %tensor[%j] [%j] [1] : tensor<?xf32> to tensor<?xf32>
        %pad = tensor.pad %extract_slice low[0] high[0] {
        ^bb0(%n_0: index):
          tensor.yield %cst : f32
        } : tensor<?xf32> to tensor<?xf32>
      }
    }
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step7(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.hoist_pad %0 by 1 loops, transpose by [0] : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter{entry-point=step7})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
