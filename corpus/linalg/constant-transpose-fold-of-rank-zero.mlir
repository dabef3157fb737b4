// corpus format: 1
// passes: builtin.module(linalg-fuse-elementwise-ops)
// status: known
// pass: linalg-fuse-elementwise-ops
// kind: compiler-crash
// signature: compiler-crash/linalg-fuse-elementwise-ops/FoldConstantBase::matchAndRewrite
// wrong on: 19 20 22
// why: FoldConstantBase::matchAndRewrite starts each linear index from the first loop index, and an op of rank 0 has none.
// on main: open
// found by: fuzzing
module {
  func.func @main() {
    %cst = arith.constant dense<1> : tensor<i32>
    %cst_0 = arith.constant dense<0> : tensor<i32>
    %copy = linalg.copy ins(%cst : tensor<i32>) outs(%cst_0 : tensor<i32>) -> tensor<i32>
    %element = tensor.extract %copy[] : tensor<i32>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(linalg-fuse-elementwise-ops)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
