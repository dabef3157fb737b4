// corpus format: 1
// passes: builtin.module(one-shot-bufferize{allow-return-allocs-from-loops=true})
// status: known
// pass: one-shot-bufferize
// kind: write-to-constant
// signature: write-to-constant/one-shot-bufferize/pass+allow-return-allocs-from-loops+loop-results+of-index+scf.while
// variant of: bufferize-while-overwrites-yielded-tensor
// wrong on: 19 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<0> : tensor<1x1x1xindex>
    %result = scf.while (%carried = %cst, %carried_0 = %c0) : (tensor<1x1x1xindex>, index) -> index {
      %condition = arith.cmpi slt, %carried_0, %c1 : index
      %insert = tensor.insert %c1 into %carried[%c0, %c0, %c0] : tensor<1x1x1xindex>
      %element = tensor.extract %insert[%c0, %c0, %c0] : tensor<1x1x1xindex>
      scf.condition(%condition) %element : index
    } do {
    ^bb0(%carried: index):
      scf.yield %cst, %carried : tensor<1x1x1xindex>, index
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
