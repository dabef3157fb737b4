// corpus format: 1
// passes: builtin.module(one-shot-bufferize)
// expected: 0 0
// status: known
// pass: one-shot-bufferize
// kind: uninitialized-read
// signature: miscompile/one-shot-bufferize/pass+effect-in-loop+loop+loop-results+uninitialized-read+vector.transfer_write
// variant of: bufferize-transfer-write-of-lower-rank
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %cst = arith.constant dense<0.000000e+00> : vector<2xf32>
    %cst_0 = arith.constant dense<0.000000e+00> : tensor<2x2x2xf32>
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %transfer_write = vector.transfer_write %cst, %cst_0[%c0, %c0, %c0] {in_bounds = [true]} : vector<2xf32>, tensor<2x2x2xf32>
    %result = scf.while (%carried = %c0) : (index) -> index {
      %condition = arith.cmpi slt, %carried, %c2 : index
      scf.condition(%condition) %carried : index
    } do {
    ^bb0(%carried: index):
      %sum = arith.addi %carried, %c1 : index
      %element = tensor.extract %transfer_write[%c0, %carried, %c0] : tensor<2x2x2xf32>
      vector.print %element : f32
      scf.yield %sum : index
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
