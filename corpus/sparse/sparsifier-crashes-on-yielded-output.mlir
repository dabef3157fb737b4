// corpus format: 1
// passes: builtin.module(sparse-reinterpret-map,sparsification)
// status: known
// pass: sparsification
// kind: compiler-crash
// signature: compiler-crash/sparsification/GenericOpSparsifier::matchAndRewrite
// wrong on: 22
// why: GenericOpSparsifier asks which op defines the value that a reduction yields, without a test for null, and a block argument has none.
// found by: fuzzing
#rows = #sparse_tensor.encoding<{ map = (i, j) -> (i : dense, j : compressed) }>
func.func @keep(%weights: tensor<3x5xf64, #rows>, %totals: tensor<5xf64>) -> tensor<5xf64> {
  %kept = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (j)>], iterator_types = ["reduction", "parallel"]}
      ins(%weights : tensor<3x5xf64, #rows>) outs(%totals : tensor<5xf64>) {
  ^bb0(%weight: f64, %total: f64):
    linalg.yield %total : f64
  } -> tensor<5xf64>
  return %kept : tensor<5xf64>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(sparse-reinterpret-map,sparsification)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
