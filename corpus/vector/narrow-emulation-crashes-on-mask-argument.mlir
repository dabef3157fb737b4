// corpus format: 1
// passes: builtin.module(func.func(test-emulate-narrow-int{arith-compute-bitwidth=1 memref-load-bitwidth=8}))
// status: known
// pass: test-emulate-narrow-int
// kind: compiler-crash
// signature: compiler-crash/test-emulate-narrow-int/ConvertVectorMaskedStore+vector.maskedstore
// wrong on: 22
// why: Likely the emulation of narrow types looks for the op that created a mask without a test for null, and a block argument has none.
// found by: fuzzing
func.func @put(%mask: vector<4xi1>, %nibbles: vector<4xi4>) {
  %m = memref.alloc() : memref<12xi4>
  %c2 = arith.constant 2 : index
  vector.maskedstore %m[%c2], %mask, %nibbles : memref<12xi4>, vector<4xi1>, vector<4xi4>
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
