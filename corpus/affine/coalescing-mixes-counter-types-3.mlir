// corpus format: 1
// passes: builtin.module(func.func(affine-loop-coalescing))
// status: known
// pass: affine-loop-coalescing
// kind: invalid-ir
// signature: invalid-ir/affine-loop-coalescing/wrong-type+loop+loop-results+nest+tensor.pad
// variant of: coalescing-mixes-counter-types
// wrong on: 22
// found by: fuzzing
module {
  func.func @f0(%tensor: tensor<9x1x1xi32>, %tensor_0: tensor<8xi32>) {
    %c1_i32 = arith.constant 1 : i32
    %c0_i32 = arith.constant 0 : i32
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %result = scf.for unsigned %i = %c1 to %c2 step %c1 iter_args(%carried = %tensor) -> (tensor<9x1x1xi32>) {
      %result_1 = scf.for unsigned %j = %c0_i32 to %c1_i32 step %c1_i32 iter_args(%carried_2 = %carried) -> (tensor<9x1x1xi32>)  : i32 {
        %pad = tensor.pad %tensor_0 low[1] high[0] {
        ^bb0(%n: index):
          tensor.yield %j : i32
        } : tensor<8xi32> to tensor<9xi32>
        scf.yield %carried_2 : tensor<9x1x1xi32>
      }
      scf.yield %result_1 : tensor<9x1x1xi32>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-coalescing))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
