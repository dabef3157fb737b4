// corpus format: 1
// passes: builtin.module(one-shot-bufferize{bufferize-function-boundaries})
// status: known
// pass: one-shot-bufferize
// kind: data-race
// signature: data-race/one-shot-bufferize/pass+branch+bufferize-function-boundaries+linalg.generic
// variant of: bufferize-misses-write-in-later-block
// wrong on: 19 20 21 22
// found by: fuzzing
#map = affine_map<(d0, d1) -> (d1, d0)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func private @f1(%tensor: tensor<2x2xi32>) {
    %c0_i32 = arith.constant 0 : i32
    %c0 = arith.constant 0 : index
    %false = arith.constant false
    cf.br ^bb1(%c0_i32 : i32)
  ^bb1(%x: i32):  // 2 preds: ^bb0, ^bb1
    %generic = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel"]} ins(%tensor : tensor<2x2xi32>) outs(%tensor : tensor<2x2xi32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %in : i32
    } -> tensor<2x2xi32>
    %element = tensor.extract %generic[%c0, %c0] : tensor<2x2xi32>
    cf.cond_br %false, ^bb1(%element : i32), ^bb2
  ^bb2:  // pred: ^bb1
    return
  }
  func.func @main() {
    %cst = arith.constant dense<0> : tensor<2x2xi32>
    call @f1(%cst) : (tensor<2x2xi32>) -> ()
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
