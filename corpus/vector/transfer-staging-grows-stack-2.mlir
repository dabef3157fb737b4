// corpus format: 1
// passes: builtin.module(convert-vector-to-scf)
// status: known
// pass: convert-vector-to-scf
// kind: runtime-crash
// signature: miscompile/convert-vector-to-scf/lowering_n_d::PrepareTransferWriteConversion+vector.transfer_write
// variant of: transfer-staging-grows-stack
// wrong on: 17 19 20 21 22
// found by: fuzzing
#map = affine_map<(d0, d1, d2) -> (d1)>
module {
  func.func @main() {
    %c300000 = arith.constant 300000 : index
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %cst = arith.constant dense<0> : vector<1xi32>
    %buffer = memref.alloc() : memref<1x1x1xi32>
    scf.for %i = %c0 to %c300000 step %c1 {
      vector.transfer_write %cst, %buffer[%c0, %c0, %c0] {in_bounds = [true], permutation_map = #map} : vector<1xi32>, memref<1x1x1xi32>
      vector.transfer_write %cst, %buffer[%c0, %c0, %c0] {in_bounds = [true], permutation_map = #map} : vector<1xi32>, memref<1x1x1xi32>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-vector-to-scf)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
