// corpus format: 1
// passes: builtin.module(resolve-shaped-type-result-dims)
// status: known
// pass: resolve-shaped-type-result-dims
// kind: runtime-crash
// signature: miscompile/resolve-shaped-type-result-dims/DimOfReifyRankedShapedTypeOpInterface+dynamic+linalg.generic+of-index+tensor.dim
// variant of: result-size-of-constant-subscript
// wrong on: 22
// found by: fuzzing
#map = affine_map<(d0) -> (d0, 0, 0)>
module {
  func.func @main() {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %empty = tensor.empty(%c1) : tensor<1x?x1xindex>
    %generic = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel"]} outs(%empty : tensor<1x?x1xindex>) {
    ^bb0(%out: index):
      linalg.yield %c1 : index
    } -> tensor<1x?x1xindex>
    %dim = tensor.dim %generic, %c1 : tensor<1x?x1xindex>
    %condition = arith.cmpi sgt, %dim, %c0 : index
    cf.assert %condition, ""
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(resolve-shaped-type-result-dims)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
