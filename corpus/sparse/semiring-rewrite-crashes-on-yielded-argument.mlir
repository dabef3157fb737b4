// corpus format: 1
// passes: builtin.module(pre-sparsification-rewrite)
// status: known
// pass: pre-sparsification-rewrite
// kind: compiler-crash
// signature: compiler-crash/pre-sparsification-rewrite/GenSemiRingReduction::matchAndRewrite
// wrong on: 22
// why: Likely GenSemiRingReduction tests the kind of the op that defines the yielded value without a test for null, and a block argument has none.
// found by: fuzzing
#list = #sparse_tensor.encoding<{ map = (i) -> (i : compressed) }>
#each = affine_map<(i) -> (i)>
#none = affine_map<(i) -> ()>
func.func @pick(%s: tensor<6xi32, #list>, %init: tensor<i32>) -> tensor<i32> {
  %r = linalg.generic {indexing_maps = [#each, #none], iterator_types = ["reduction"]} ins(%s : tensor<6xi32, #list>) outs(%init : tensor<i32>) {
  ^bb0(%a: i32, %o: i32):
    linalg.yield %a : i32
  } -> tensor<i32>
  return %r : tensor<i32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(pre-sparsification-rewrite)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
