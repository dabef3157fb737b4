// corpus format: 1
// passes: builtin.module(sparsification-and-bufferization)
// status: known
// pass: sparsification-and-bufferization
// kind: compiler-crash
// signature: compiler-crash/sparsification-and-bufferization/GenericOpSparsifier::matchAndRewrite
// variant of: sparsifier-crashes-on-yielded-output
// wrong on: 22
// found by: fuzzing
#list = #sparse_tensor.encoding<{ map = (i) -> (i : compressed) }>
#each = affine_map<(i) -> (i)>
#none = affine_map<(i) -> ()>
func.func @pick(%s: tensor<6xi32, #list>, %d: tensor<6xi32>, %init: tensor<i32>) -> tensor<i32> {
  %r = linalg.generic {indexing_maps = [#each, #each, #none], iterator_types = ["reduction"]} ins(%s, %d : tensor<6xi32, #list>, tensor<6xi32>) outs(%init : tensor<i32>) {
  ^bb0(%a: i32, %b: i32, %o: i32):
    linalg.yield %o : i32
  } -> tensor<i32>
  return %r : tensor<i32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(sparsification-and-bufferization)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
