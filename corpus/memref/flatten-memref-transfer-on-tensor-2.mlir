// corpus format: 1
// passes: builtin.module(flatten-memref)
// status: known
// pass: flatten-memref
// kind: compiler-crash
// signature: compiler-crash/flatten-memref/mlir::MemRefLayoutAttrInterface::isIdentity
// variant of: flatten-memref-transfer-on-tensor
// wrong on: 22
// found by: fuzzing
module {
  func.func private @f0(%tensor: tensor<1x?xi32>) {
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %cst = arith.constant dense<0> : vector<1x1xi32>
    %cst_0 = arith.constant dense<false> : vector<1x1xi1>
    %result = scf.for %i = %c1 to %c2 step %c1 iter_args(%carried = %tensor) -> (tensor<1x?xi32>) {
      %empty = tensor.empty(%c1) : tensor<1x?xi32>
      %mask = vector.mask %cst_0 { vector.transfer_write %cst, %empty[%i, %i] {in_bounds = [true, true]} : vector<1x1xi32>, tensor<1x?xi32> } : vector<1x1xi1> -> tensor<1x?xi32>
      scf.yield %mask : tensor<1x?xi32>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(flatten-memref)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
