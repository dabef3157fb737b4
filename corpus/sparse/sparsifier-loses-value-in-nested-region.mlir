// corpus format: 1
// passes: builtin.module(sparse-reinterpret-map,sparsification)
// status: known
// pass: sparsification
// kind: invalid-ir
// signature: invalid-ir/sparsification/GenericOpSparsifier/null-operand+linalg.generic+scf.if
// wrong on: 22
// why: Likely the sparsifier takes an op with a region for invariant by its operands alone, so an argument of the body that the region uses is erased under it.
// found by: fuzzing
#list = #sparse_tensor.encoding<{ map = (i) -> (i : compressed) }>
#each = affine_map<(i) -> (i)>

func.func @choose(%s: tensor<6xi32, #list>, %d: tensor<6xi32>, %init: tensor<6xi32>, %keep: i1) -> tensor<6xi32> {
  %seven = arith.constant 7 : i32
  %r = linalg.generic {indexing_maps = [#each, #each, #each], iterator_types = ["parallel"]} ins(%s, %d : tensor<6xi32, #list>, tensor<6xi32>) outs(%init : tensor<6xi32>) {
  ^bb0(%a: i32, %b: i32, %o: i32):
    %v = scf.if %keep -> i32 {
      scf.yield %b : i32
    } else {
      scf.yield %seven : i32
    }
    linalg.yield %v : i32
  } -> tensor<6xi32>
  return %r : tensor<6xi32>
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
