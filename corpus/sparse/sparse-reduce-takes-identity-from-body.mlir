// corpus format: 1
// passes: builtin.module(sparse-reinterpret-map,sparsification)
// status: known
// pass: sparsification
// kind: invalid-ir
// signature: invalid-ir/sparsification/GenericOpSparsifier/null-operand+linalg.generic+rank-0+sparse_tensor.reduce
// contested: an identity that varies with the iteration may be a misuse, although the verifier accepts it
// wrong on: 22
// why: Likely the identity of a sparse_tensor.reduce is taken to be invariant, so an argument of the body leaves the loop with a null initial value.
// found by: fuzzing
#list = #sparse_tensor.encoding<{ map = (i) -> (i : compressed) }>
func.func @product(%factors: tensor<9xi32, #list>, %start: tensor<i32>) -> tensor<i32> {
  %product = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> ()>], iterator_types = ["reduction"]}
      ins(%factors : tensor<9xi32, #list>) outs(%start : tensor<i32>) {
  ^bb0(%factor: i32, %sofar: i32):
    %next = sparse_tensor.reduce %sofar, %factor, %factor : i32 {
    ^bb0(%a: i32, %b: i32):
      %both = arith.muli %a, %b : i32
      sparse_tensor.yield %both : i32
    }
    linalg.yield %next : i32
  } -> tensor<i32>
  return %product : tensor<i32>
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
