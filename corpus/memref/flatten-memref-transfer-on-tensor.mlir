// corpus format: 1
// passes: builtin.module(flatten-memref)
// status: known
// pass: flatten-memref
// kind: compiler-crash
// signature: compiler-crash/flatten-memref/MemRefRewritePattern+vector.transfer_read
// wrong on: 21 22
// why: needFlattening and checkLayout cast the base of a vector transfer to a memref without a test, although it may be a tensor.
// on main: fixed
// found by: fuzzing
module {
  func.func private @f0(%tensor: tensor<4x2xindex>, %n: index, %n_0: index) -> vector<2xindex> {
    %cst = arith.constant dense<0> : vector<2xindex>
    %transfer_read = vector.transfer_read %tensor[%n_0, %n], %n_0 {in_bounds = [true]} : tensor<4x2xindex>, vector<1xindex>
    %insert_strided_slice = vector.insert_strided_slice %transfer_read, %cst {offsets = [1], strides = [1]} : vector<1xindex> into vector<2xindex>
    return %insert_strided_slice : vector<2xindex>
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
