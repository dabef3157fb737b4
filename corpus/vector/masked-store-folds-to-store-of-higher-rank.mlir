// corpus format: 1
// passes: builtin.module(canonicalize)
// status: known
// pass: canonicalize
// kind: invalid-ir
// signature: miscompile/canonicalize/MaskedStoreFolder
// contested: the fault may be that the verifier of vector.maskedstore accepts such a vector
// wrong on: 22
// why: MaskedStoreFolder makes a vector.store of a vector.maskedstore whose vector has a higher rank than its memref, which only the former rejects.
// found by: fuzzing
func.func @put(%row: memref<9xi32>, %at: index, %v: vector<1x3xi32>) {
  %all = vector.constant_mask [1, 3] : vector<1x3xi1>
  vector.maskedstore %row[%at], %all, %v : memref<9xi32>, vector<1x3xi1>, vector<1x3xi32>
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
