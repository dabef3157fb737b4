// corpus format: 1
// passes: builtin.module(linalg-fold-unit-extent-dims{use-rank-reducing-slices=true})
// expected: 1
// status: known
// pass: linalg-fold-unit-extent-dims
// kind: wrong-result
// actual: 0
// signature: miscompile/linalg-fold-unit-extent-dims/DimOfReifyRankedShapedTypeOpInterface+dynamic+linalg.generic+tensor.dim+use-rank-reducing-slices
// variant of: result-size-of-constant-subscript
// wrong on: 22
// found by: fuzzing
#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c1_i32 = arith.constant 1 : i32
    %c0_i32 = arith.constant 0 : i32
    %empty = tensor.empty(%c1) : tensor<1x?xi32>
    %empty_0 = tensor.empty(%c1) : tensor<?x2x1xi32>
    %generic = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%empty : tensor<1x?xi32>) outs(%empty_0 : tensor<?x2x1xi32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %c0_i32 : i32
    } -> tensor<?x2x1xi32>
    %generic_1 = linalg.generic {indexing_maps = [#map1], iterator_types = ["parallel", "parallel", "parallel"]} outs(%generic : tensor<?x2x1xi32>) {
    ^bb0(%out: i32):
      linalg.yield %c1_i32 : i32
    } -> tensor<?x2x1xi32>
    %element = tensor.extract %generic_1[%c0, %c0, %c0] : tensor<?x2x1xi32>
    vector.print %element : i32
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(linalg-fold-unit-extent-dims{use-rank-reducing-slices=true})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
