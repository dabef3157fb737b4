// corpus format: 1
// passes: builtin.module(one-shot-bufferize)
// expected: 1 1
// status: known
// pass: one-shot-bufferize
// kind: wrong-result
// actual: 1 0
// signature: miscompile/one-shot-bufferize/pass+effect-in-loop+kind=div_unsigned+linalg.elementwise+loop+rank-0
// variant of: bufferize-writes-in-place-in-scf-parallel
// wrong on: 21 22
// found by: fuzzing
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %c-1_i32 = arith.constant -1 : i32
    %cst = arith.constant dense<0> : tensor<1xi32>
    %cst_0 = arith.constant dense<-1> : tensor<i32>
    %filled = linalg.fill ins(%c-1_i32 : i32) outs(%cst : tensor<1xi32>) -> tensor<1xi32>
    affine.for %i = 0 to 2 {
      %elementwise = linalg.elementwise kind=#linalg.elementwise_kind<div_unsigned> indexing_maps = [#map, #map1, #map] ins(%filled, %cst_0 : tensor<1xi32>, tensor<i32>) outs(%filled : tensor<1xi32>) -> tensor<1xi32>
      %element = tensor.extract %elementwise[%c0] : tensor<1xi32>
      vector.print %element : i32
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
