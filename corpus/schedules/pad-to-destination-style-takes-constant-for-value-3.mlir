// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step2})
// status: known
// pass: transform-interpreter
// kind: invalid-ir
// signature: compiler-crash/transform-interpreter/transform.structured.rewrite_in_destination_passing_style+affine.apply+conditional+parallel+tensor.extract_slice+tensor.pad
// variant of: pad-to-destination-style-takes-constant-for-value
// wrong on: 22
// found by: fuzzing
#map = affine_map<(d0, d1) -> (-d0 - d1 + 1)>
module {
  func.func @main() {
    %cst = arith.constant dense<3> : tensor<3xi32>
    %c0 = arith.constant 0 : index
    %true = arith.constant true
    %buffer = memref.alloca() : memref<i32>
    %element = memref.load %buffer[] : memref<i32>
    scf.forall (%i) in (1) {
      %index = affine.apply #map(%i, %c0)
      scf.if %true {
      } else {
        %extract_slice = tensor.extract_slice %cst[%i] [%c0] [1] : tensor<3xi32> to tensor<?xi32>
        %pad = tensor.pad %extract_slice low[%i] high[%index] {
        ^bb0(%n: index):
          tensor.yield %element : i32
        } : tensor<?xi32> to tensor<?xi32>
      }
    }
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step2(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.rewrite_in_destination_passing_style %0 : (!transform.any_op) -> !transform.any_op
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
