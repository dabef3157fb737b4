// corpus format: 1
// passes: builtin.module(func.func(convert-vector-to-scf))
// expected: ( ( 0 0 ) )
// status: known
// pass: convert-vector-to-scf
// kind: undefined-behavior
// signature: miscompile/convert-vector-to-scf/pass+masked+permuted+vector.transfer_read
// variant of: transfer-lowering-ignores-permutation-of-mask
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
#map = affine_map<(d0, d1, d2) -> (d2, d0)>
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    %cst = arith.constant dense<false> : vector<2x1xi1>
    %buffer = memref.alloca() : memref<2x1x1xi32>
    %transfer_read = vector.transfer_read %buffer[%c0, %c0, %c0], %c0_i32, %cst {in_bounds = [false, true], permutation_map = #map} : memref<2x1x1xi32>, vector<1x2xi32>
    vector.print %transfer_read : vector<1x2xi32>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(convert-vector-to-scf))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
