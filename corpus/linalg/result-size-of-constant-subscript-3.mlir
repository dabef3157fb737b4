// corpus format: 1
// passes: builtin.module(resolve-ranked-shaped-type-result-dims)
// status: known
// pass: resolve-ranked-shaped-type-result-dims
// kind: runtime-crash
// signature: miscompile/resolve-ranked-shaped-type-result-dims/DimOfReifyRankedShapedTypeOpInterface+dynamic+linalg.generic+of-index+tensor.dim
// variant of: result-size-of-constant-subscript
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
#map = affine_map<(d0, d1) -> (0, 0, d0, d1, 0)>
module {
  func.func @main() {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %empty = tensor.empty(%c1, %c1, %c1) : tensor<?x?x1x1x?xindex>
    %generic = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel"]} outs(%empty : tensor<?x?x1x1x?xindex>) {
    ^bb0(%out: index):
      linalg.yield %c1 : index
    } -> tensor<?x?x1x1x?xindex>
    %dim = tensor.dim %generic, %c0 : tensor<?x?x1x1x?xindex>
    %condition = arith.cmpi sgt, %dim, %c0 : index
    cf.assert %condition, "ERROR: Runtime op verification failed\0A%extracted = tensor.extract %1[%c0, %c0, %c0, %c0, %c0] : tensor<?x?x7x8x?xindex>\0A^ out-of-bounds access\0ALocation: loc(\22pinned\22)"
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(resolve-ranked-shaped-type-result-dims)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
