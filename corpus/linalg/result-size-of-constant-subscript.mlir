// corpus format: 1
// passes: builtin.module(linalg-fold-unit-extent-dims)
// expected: 0
// status: known
// pass: linalg-fold-unit-extent-dims
// kind: undefined-behavior
// signature: miscompile/linalg-fold-unit-extent-dims/DimOfReifyRankedShapedTypeOpInterface+dynamic+linalg.generic+rank-0+tensor.dim
// wrong on: 19 20 21 22
// why: LinalgOp::reifyResultShapes computes a dynamic result size by applying the output's indexing map to the loop sizes. That gives 0 where dropping a unit loop has left the constant subscript 0.
// found by: fuzzing
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d1, d0)>
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c0_i32 = arith.constant 0 : i32
    %cst = arith.constant dense<0> : tensor<1x1xi32>
    %empty = tensor.empty(%c1) : tensor<1x?xi32>
    %generic = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel"]} ins(%cst : tensor<1x1xi32>) outs(%empty : tensor<1x?xi32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %c0_i32 : i32
    } -> tensor<1x?xi32>
    %element = tensor.extract %generic[%c0, %c0] : tensor<1x?xi32>
    vector.print %element : i32
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(linalg-fold-unit-extent-dims)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
