// corpus format: 1
// passes: builtin.module(one-shot-bufferize)
// expected: 0 1
// status: known
// pass: one-shot-bufferize
// kind: wrong-result
// actual: 0 0
// signature: miscompile/one-shot-bufferize/pass+dynamic+effect-in-loop+loop+loop-results+scf.if+tensor.pad
// variant of: bufferize-writes-in-place-in-scf-parallel
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %cst = arith.constant dense<1> : tensor<4x4xi32>
    %c0_i32 = arith.constant 0 : i32
    %c1_i32 = arith.constant 1 : i32
    %c2 = arith.constant 2 : index
    %pad = tensor.pad %cst low[0, 2] high[0, 2] {
    ^bb0(%n: index, %n_0: index):
      tensor.yield %c0_i32 : i32
    } : tensor<4x4xi32> to tensor<4x8xi32>
    %cast = tensor.cast %pad : tensor<4x8xi32> to tensor<4x?xi32>
    %result = affine.for %i = 0 to 2 iter_args(%carried = %c0_i32) -> (i32) {
      %condition = arith.cmpi ult, %carried, %c1_i32 : i32
      %result_0 = scf.if %condition -> (tensor<4x?xi32>) {
        %insert = tensor.insert %carried into %pad[%c2, %c2] : tensor<4x8xi32>
        %cast_1 = tensor.cast %insert : tensor<4x8xi32> to tensor<4x?xi32>
        scf.yield %cast_1 : tensor<4x?xi32>
      } else {
        scf.yield %cast : tensor<4x?xi32>
      }
      %element = tensor.extract %result_0[%c2, %c2] : tensor<4x?xi32>
      vector.print %element : i32
      affine.yield %c1_i32 : i32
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
