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
  func.func @main() {
    %c1 = arith.constant 1 : index
    %c0_i32 = arith.constant 0 : i32
    %cst = arith.constant dense<0> : tensor<1x2xi32>
    %result = scf.for %i = %c1 to %c1 step %c1 iter_args(%carried = %cst) -> (tensor<1x2xi32>) {
      %broadcast = vector.broadcast %c0_i32 : i32 to vector<2xi32>
      %transfer_write = vector.transfer_write %broadcast, %carried[%c1, %c1] {in_bounds = [true]} : vector<2xi32>, tensor<1x2xi32>
      scf.yield %transfer_write : tensor<1x2xi32>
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
