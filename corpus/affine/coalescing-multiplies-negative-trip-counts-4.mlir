// corpus format: 1
// passes: builtin.module(func.func(affine-loop-coalescing))
// status: known
// pass: affine-loop-coalescing
// kind: undefined-behavior
// signature: miscompile/affine-loop-coalescing/pass+empty-loop+loop-results+nest+scf.for+step
// variant of: coalescing-multiplies-negative-trip-counts
// wrong on: 22
// found by: fuzzing
module {
  func.func @f1(%x: f32, %x_0: f32, %n: index, %n_1: index, %n_2: index) -> f32 {
    %c0 = arith.constant 0 : index
    %result:3 = scf.for %i = %n to %c0 step %n_1 iter_args(%carried = %x_0, %carried_3 = %x_0, %carried_4 = %x_0) -> (f32, f32, f32) {
      %result_5:3 = scf.for %j = %c0 to %n_2 step %n_1 iter_args(%carried_6 = %carried, %carried_7 = %carried_3, %carried_8 = %carried_4) -> (f32, f32, f32) {
        scf.yield %x, %x, %x : f32, f32, f32
      }
      scf.yield %result_5#0, %result_5#1, %result_5#2 : f32, f32, f32
    }
    return %result#0 : f32
  }
  func.func @main() {
    %cst = arith.constant 0.000000e+00 : f32
    %c-1 = arith.constant -1 : index
    %c1 = arith.constant 1 : index
    %result = call @f1(%cst, %cst, %c1, %c1, %c-1) : (f32, f32, index, index, index) -> f32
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
