// corpus format: 1
// passes: builtin.module(buffer-results-to-out-params{modify-public-functions=true})
// status: known
// pass: buffer-results-to-out-params
// kind: invalid-ir
// signature: invalid-ir/buffer-results-to-out-params/wrong-type+branch+modify-public-functions
// variant of: out-params-drops-static-layout
// wrong on: 22
// found by: fuzzing
module {
  func.func @f0() -> memref<1xi32, strided<[1]>> {
    cf.br ^bb1
  ^bb1:  // 2 preds: ^bb0, ^bb1
    cf.br ^bb1
  }
  func.func @main() {
    %result = call @f0() : () -> memref<1xi32, strided<[1]>>
    cf.br ^bb1
  ^bb1:  // 2 preds: ^bb0, ^bb1
    cf.br ^bb1
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(buffer-results-to-out-params{modify-public-functions=true})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
