// corpus format: 1
// passes: builtin.module(convert-arith-to-llvm)
// status: known
// pass: convert-arith-to-llvm
// kind: invalid-ir
// signature: invalid-ir/convert-to-llvm/expected-array-attribute-for-struct-type
// contested: the documentation gives an 'arith.constant' of a memref type no meaning, so the verifier may be at fault and not the lowering
// wrong on: 17 19 20 21 22
// why: The verifier accepts an arith.constant of a memref type, and the lowering makes a malformed llvm.mlir.constant of it.
// found by: fuzzing
module {
  func.func @main() {
    %cst = arith.constant dense<0.000000e+00> : memref<1xf32>
    cf.br ^bb1
  ^bb1:  // 2 preds: ^bb0, ^bb1
    cf.br ^bb1
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-arith-to-llvm)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
