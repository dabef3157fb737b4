// corpus format: 1
// passes: builtin.module(eliminate-empty-tensors)
// status: known
// pass: eliminate-empty-tensors
// kind: invalid-ir
// signature: invalid-ir/eliminate-empty-tensors/does-not-dominate+conditional+tensor.insert_slice
// wrong on: 17 19 20 21 22
// why: neededValuesDominateInsertionPoint asks whether the defining op dominates, which an enclosing op does. So a result of an scf.if replaces a tensor.empty inside that scf.if.
// on main: open
// found by: fuzzing
module {
  func.func private @f0() {
    %c0_i32 = arith.constant 0 : i32
    %cst = arith.constant dense<0> : tensor<2xi32>
    %false = arith.constant false
    %result:2 = scf.if %false -> (tensor<2xi32>, tensor<2xi32>) {
      scf.yield %cst, %cst : tensor<2xi32>, tensor<2xi32>
    } else {
      %empty = tensor.empty() : tensor<2xi32>
      %filled = linalg.fill ins(%c0_i32 : i32) outs(%empty : tensor<2xi32>) -> tensor<2xi32>
      scf.yield %cst, %filled : tensor<2xi32>, tensor<2xi32>
    }
    %insert_slice = tensor.insert_slice %result#1 into %result#0[0] [2] [1] : tensor<2xi32> into tensor<2xi32>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(eliminate-empty-tensors)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
