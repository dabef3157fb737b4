// corpus format: 1
// passes: builtin.module(one-shot-bufferize{allow-return-allocs-from-loops=true})
// expected: 0
// status: known
// pass: one-shot-bufferize
// kind: wrong-result
// actual: 1
// signature: miscompile/one-shot-bufferize/pass+allow-return-allocs-from-loops+loop-results+of-index+scf.while
// wrong on: 19 20 21 22
// why: WhileOpInterface::resolveConflicts copies operands of scf.condition but never those of scf.yield. An outer tensor that the second region yields is thus written in place by the next iteration.
// on main: open
// found by: fuzzing
module {
  func.func @main() {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %from_elements = tensor.from_elements %c0, %c0, %c0, %c0, %c0, %c0 : tensor<1x6x1xindex>
    %result = scf.while (%carried = %from_elements, %carried_0 = %c0) : (tensor<1x6x1xindex>, index) -> index {
      %condition = arith.cmpi slt, %carried_0, %c1 : index
      %insert = tensor.insert %c1 into %carried[%c0, %c1, %c0] : tensor<1x6x1xindex>
      %element_1 = tensor.extract %insert[%c0, %c1, %c0] : tensor<1x6x1xindex>
      scf.condition(%condition) %element_1 : index
    } do {
    ^bb0(%carried: index):
      scf.yield %from_elements, %carried : tensor<1x6x1xindex>, index
    }
    %element = tensor.extract %from_elements[%c0, %c1, %c0] : tensor<1x6x1xindex>
    vector.print %element : index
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
