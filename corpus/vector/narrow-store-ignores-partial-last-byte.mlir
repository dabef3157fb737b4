// corpus format: 1
// passes: builtin.module(func.func(test-emulate-narrow-int{arith-compute-bitwidth=1 memref-load-bitwidth=8}))
// status: known
// pass: test-emulate-narrow-int
// kind: invalid-ir
// signature: invalid-ir/test-emulate-narrow-int/source-result-bitwidth-of-the-minor-vectors-must-be-equal
// wrong on: 22
// why: Likely ConvertVectorStore takes a store that starts on a byte boundary for one of whole bytes, and bitcasts a vector that does not fill its last byte.
// found by: fuzzing
func.func @put(%nibbles: vector<3xi4>) {
  %m = memref.alloc() : memref<10xi4>
  %c2 = arith.constant 2 : index
  vector.store %nibbles, %m[%c2] : memref<10xi4>, vector<3xi4>
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-emulate-narrow-int{arith-compute-bitwidth=1 memref-load-bitwidth=8}))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
