// corpus format: 1
// passes: builtin.module(func.func(affine-loop-coalescing))
// status: known
// pass: affine-loop-coalescing
// kind: invalid-ir
// signature: invalid-ir/affine-loop-coalescing/wrong-type/region
// variant of: coalescing-mixes-counter-types
// wrong on: 22
// found by: fuzzing
module {
  func.func @f1(%x: i32, %n: index, %n_0: index, %n_1: index, %n_2: index, %x_3: i32) -> f32 {
    %cst = arith.constant dense<0.000000e+00> : tensor<1xf32>
    %result:3 = scf.for %i = %n_0 to %n_1 step %n_2 iter_args(%carried = %cst, %carried_4 = %cst, %carried_5 = %cst) -> (tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) {
      %result_6:3 = scf.for %j = %x_3 to %x step %x_3 iter_args(%carried_7 = %carried, %carried_8 = %carried_4, %carried_9 = %carried_5) -> (tensor<1xf32>, tensor<1xf32>, tensor<1xf32>)  : i32 {
        scf.yield %carried_7, %carried_8, %cst : tensor<1xf32>, tensor<1xf32>, tensor<1xf32>
      }
      scf.yield %result_6#0, %result_6#1, %result_6#2 : tensor<1xf32>, tensor<1xf32>, tensor<1xf32>
    }
    %dim = tensor.dim %result#2, %n : tensor<1xf32>
    %cast = arith.index_cast %dim : index to i32
    %sitofp = arith.sitofp %cast : i32 to f32
    return %sitofp : f32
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
