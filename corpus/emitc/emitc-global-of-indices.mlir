// corpus format: 1
// passes: builtin.module(convert-to-emitc)
// status: known
// pass: convert-to-emitc
// kind: invalid-ir
// signature: invalid-ir/convert-to-emitc/initial-value-expected-to-be-of-type-but-was-of
// wrong on: 21 22
// why: A global of indices becomes an array of size_t, but keeps an initial value whose elements are indices.
// found by: fuzzing
module {
  memref.global "private" constant @table5 : memref<8xindex> = dense<0>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-to-emitc)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1",
      oracles: "steps,emitc"
    }
  }
#-}
