// corpus format: 1
// passes: builtin.module(loop-invariant-subset-hoisting)
// status: known
// pass: loop-invariant-subset-hoisting
// kind: invalid-ir
// signature: invalid-ir/loop-invariant-subset-hoisting/does-not-dominate+empty-loop+loop+loop-results+nest+vector.transfer_read+vector.transfer_write
// wrong on: 22
// why: When a carried value is both written and passed to a nested loop, populateSubsetOpsAtIterArg may follow only the loop, depending on the order of uses. The write is then hoisted away from its operand.
// report: https://github.com/llvm/llvm-project/pull/188761
// on main: fixed https://github.com/llvm/llvm-project/pull/188761
// found by: fuzzing
module {
  func.func @main() {
    %cst = arith.constant 0.000000e+00 : f32
    %c1_i32 = arith.constant 1 : i32
    %c0_i32 = arith.constant 0 : i32
    %cst_0 = arith.constant dense<0.000000e+00> : tensor<1xf32>
    %c0 = arith.constant 0 : index
    %result = scf.for %i = %c1_i32 to %c0_i32 step %c1_i32 iter_args(%carried = %cst_0) -> (tensor<1xf32>)  : i32 {
      %result_1 = scf.for %j = %c0_i32 to %c1_i32 step %c1_i32 iter_args(%carried_2 = %carried) -> (tensor<1xf32>)  : i32 {
        %transfer_read = vector.transfer_read %carried[%c0], %cst {in_bounds = [true]} : tensor<1xf32>, vector<1xf32>
        %sum = arith.addf %transfer_read, %transfer_read : vector<1xf32>
        %transfer_write = vector.transfer_write %sum, %carried[%c0] {in_bounds = [true]} : vector<1xf32>, tensor<1xf32>
        scf.yield %carried_2 : tensor<1xf32>
      }
      scf.yield %result_1 : tensor<1xf32>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(loop-invariant-subset-hoisting)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
