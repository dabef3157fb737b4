// corpus format: 1
// passes: builtin.module(one-shot-bufferize)
// status: known
// pass: one-shot-bufferize
// kind: data-race
// signature: data-race/one-shot-bufferize/task
// wrong on: 19 20 21 22
// why: Likely the analysis takes a read in async.execute to happen where the op stands, so a later write is done in place while the task may still run.
// found by: fuzzing
#map = affine_map<(d0) -> (0, d0)>
module {
  func.func private @f0() {
    %c1 = arith.constant 1 : index
    %c0_i32 = arith.constant 0 : i32
    %c0 = arith.constant 0 : index
    cf.br ^bb1(%c0 : index)
  ^bb1(%n: index):  // 2 preds: ^bb0, ^bb2
    %condition = arith.cmpi slt, %n, %c1 : index
    cf.cond_br %condition, ^bb2, ^bb3
  ^bb2:  // pred: ^bb1
    %from_elements = tensor.from_elements %c0_i32, %c0_i32, %c0_i32, %c0_i32 : tensor<4xi32>
    %token, %bodyResults = async.execute -> !async.value<i32> {
      %transfer_read = vector.transfer_read %from_elements[%c0], %c0_i32 {in_bounds = [true, true], permutation_map = #map} : tensor<4xi32>, vector<1x4xi32>
      %element = vector.extract %transfer_read[0, 0] : i32 from vector<1x4xi32>
      async.yield %element : i32
    }
    %filled = linalg.fill ins(%c0_i32 : i32) outs(%from_elements : tensor<4xi32>) -> tensor<4xi32>
    cf.br ^bb1(%c1 : index)
  ^bb3:  // pred: ^bb1
    return
  }
  func.func @main() {
    call @f0() : () -> ()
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
