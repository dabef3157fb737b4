// corpus format: 1
// passes: builtin.module(sparsification-and-bufferization)
// expected: 9
// status: known
// pass: sparsification-and-bufferization
// kind: wrong-result
// actual: 0
// signature: miscompile/sparsification-and-bufferization/pass+linalg.generic+map-sum+sparse_tensor.convert
// wrong on: 22
// why: The sparsifier fills a dense output that the body does not read with zeros, including the elements that its indexing map never reaches.
// found by: fuzzing
#list = #sparse_tensor.encoding<{ map = (i) -> (i : compressed) }>
func.func @main() {
  %c0 = arith.constant 0 : index
  %k = arith.constant dense<[1, 0, 2]> : tensor<3xi32>
  %s = sparse_tensor.convert %k : tensor<3xi32> to tensor<3xi32, #list>
  %old = arith.constant dense<9> : tensor<5xi32>
  %r = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i + 2)>], iterator_types = ["parallel"]} ins(%s : tensor<3xi32, #list>) outs(%old : tensor<5xi32>) {
  ^bb0(%a: i32, %o: i32):
    linalg.yield %a : i32
  } -> tensor<5xi32>
  %first = tensor.extract %r[%c0] : tensor<5xi32>
  vector.print %first : i32
  return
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
