// corpus format: 1
// passes: builtin.module(one-shot-bufferize{allow-return-allocs-from-loops=true})
// status: known
// pass: one-shot-bufferize
// kind: data-race
// signature: data-race/one-shot-bufferize/pass+allow-return-allocs-from-loops+dynamic+linalg.generic+scf.while
// variant of: bufferize-while-overwrites-yielded-tensor
// wrong on: 19 20 21 22
// found by: fuzzing
#map = affine_map<(d0, d1) -> (d1, d0)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @main() {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<0> : tensor<2x2xi32>
    %c0_i32 = arith.constant 0 : i32
    %filled = linalg.fill ins(%c0_i32 : i32) outs(%cst : tensor<2x2xi32>) -> tensor<2x2xi32>
    %cast = tensor.cast %filled : tensor<2x2xi32> to tensor<?x?xi32>
    scf.while (%carried = %c0, %carried_0 = %cast) : (index, tensor<?x?xi32>) -> () {
      %condition = arith.cmpi ne, %carried, %c1 : index
      %cast_1 = tensor.cast %carried_0 : tensor<?x?xi32> to tensor<2x2xi32>
      %generic = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel"]} ins(%filled : tensor<2x2xi32>) outs(%cast_1 : tensor<2x2xi32>) {
      ^bb0(%in: i32, %out: i32):
        linalg.yield %in : i32
      } -> tensor<2x2xi32>
      scf.condition(%condition)
    } do {
      scf.yield %c1, %cast : index, tensor<?x?xi32>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{allow-return-allocs-from-loops=true})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
