// corpus format: 1
// passes: builtin.module(remove-dead-values)
// status: known
// pass: remove-dead-values
// kind: compiler-crash
// signature: compiler-crash/remove-dead-values/region
// variant of: dead-values-nulls-unreachable-uses
// wrong on: 22
// found by: fuzzing
module {
  func.func private @f1(%x: f32, %x_0: i32, %x_1: i32) {
    %cst = arith.constant dense<0.000000e+00> : tensor<1xf32>
    %result = scf.for unsigned %i = %x_0 to %x_1 step %x_0 iter_args(%carried = %x) -> (f32)  : i32 {
      %alloc_tensor = bufferization.alloc_tensor() copy(%cst) : tensor<1xf32>
      scf.yield %x : f32
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(remove-dead-values)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
