// corpus format: 1
// passes: builtin.module(arith-expand)
// expected: -0
// status: known
// pass: arith-expand
// kind: wrong-result
// actual: 0
// signature: miscompile/arith-expand/pass+arith.minimumf
// wrong on: 16 17 19 20 21 22
// why: minimumf and maximumf are expanded to a comparison and a select, for which the two zeros are equal.
// found by: fuzzing
module {
  func.func @kernel(%x: f32) {
    %cst = arith.constant 0.000000e+00 : f32
    %minimumf = arith.minimumf %x, %cst : f32
    vector.print %minimumf : f32
    return
  }
  func.func @main() {
    %cst = arith.constant -0.000000e+00 : f32
    call @kernel(%cst) : (f32) -> ()
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-expand)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
