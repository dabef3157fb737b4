// corpus format: 1
// passes: builtin.module(lower-affine)
// expected: 13835058055282163712
// status: known
// pass: lower-affine
// kind: wrong-result
// actual: 4611686018427387904
// signature: miscompile/lower-affine/pass+affine.max+extreme+map-division
// wrong on: 22
// why: The expansion of an affine ceildiv negates a dividend that is not positive, which wraps for the smallest index, so the quotient has the wrong sign.
// found by: fuzzing
#map = affine_map<()[s0] -> (s0 ceildiv 2)>
module {
  func.func private @f1(%buffer: memref<1x1xindex>, %n: index) {
    %max = affine.max #map()[%n]
    affine.store %max, %buffer[0, 0] : memref<1x1xindex>
    return
  }
  func.func @main() {
    %c0 = arith.constant 0 : index
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %buffer = memref.alloca() : memref<1x1xindex>
    call @f1(%buffer, %c-9223372036854775808) : (memref<1x1xindex>, index) -> ()
    %element = memref.load %buffer[%c0, %c0] : memref<1x1xindex>
    vector.print %element : index
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(lower-affine)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
