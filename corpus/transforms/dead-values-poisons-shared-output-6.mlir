// corpus format: 1
// passes: builtin.module(int-range-optimizations)
// status: known
// pass: int-range-optimizations
// kind: runtime-hang
// signature: miscompile/int-range-optimizations/MaterializeKnownConstantValues+loop-results+scf.while
// variant of: dead-values-poisons-shared-output
// wrong on: 22
// found by: fuzzing
module {
  func.func private @f0() -> i32 {
    %cst = arith.constant dense<0> : tensor<1x1x1xi32>
    %false = arith.constant false
    %c0_i32 = arith.constant 0 : i32
    %true = arith.constant true
    %result = scf.while (%carried = %cst, %carried_0 = %true) : (tensor<1x1x1xi32>, i1) -> i32 {
      scf.condition(%carried_0) %c0_i32 : i32
    } do {
    ^bb0(%carried: i32):
      %result_0 = scf.forall (%i) = (-1) to (0) step (1) shared_outs(%carried_1 = %cst) -> (tensor<1x1x1xi32>) {
        scf.forall.in_parallel {
        }
      }
      scf.yield %result_0, %false : tensor<1x1x1xi32>, i1
    }
    return %result : i32
  }
  func.func @main() {
    %result = call @f0() : () -> i32
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(int-range-optimizations)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
