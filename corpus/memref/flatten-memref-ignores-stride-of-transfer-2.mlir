// corpus format: 1
// passes: builtin.module(flatten-memref)
// expected: ( 2 7 )
// status: known
// pass: flatten-memref
// kind: wrong-result
// actual: ( 2 3 )
// signature: miscompile/flatten-memref/MemRefRewritePattern+layout+memref.reinterpret_cast+rank-reducing+strides+vector.transfer_read
// variant of: flatten-memref-ignores-stride-of-transfer
// wrong on: 22
// found by: fuzzing
memref.global "private" constant @primes : memref<12xi32> = dense<[2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37]>
func.func @main() {
  %zero = arith.constant 0 : index
  %pad = arith.constant -1 : i32
  %all = memref.get_global @primes : memref<12xi32>
  %thirds = memref.reinterpret_cast %all to offset: [0], sizes: [2, 2], strides: [6, 3] : memref<12xi32> to memref<2x2xi32, strided<[6, 3]>>
  %row = vector.transfer_read %thirds[%zero, %zero], %pad {in_bounds = [true]} : memref<2x2xi32, strided<[6, 3]>>, vector<2xi32>
  vector.print %row : vector<2xi32>
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(flatten-memref)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
