// corpus format: 1
// passes: builtin.module(func.func(affine-super-vectorize{virtual-vector-size=4}))
// expected: 0 1
// status: known
// pass: affine-super-vectorize
// kind: wrong-result
// actual: 0 0
// signature: miscompile/affine-super-vectorize/pass+affine.for+effect-in-loop+loop+nest
// variant of: vectorize-writes-past-trip-count
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  memref.global "private" constant @table3 : memref<2xi32> = dense<[0, 1]>
  func.func @main() {
    %buffer = memref.alloc() : memref<2xi32>
    %buffer_0 = memref.get_global @table3 : memref<2xi32>
    memref.copy %buffer_0, %buffer : memref<2xi32> to memref<2xi32>
    affine.for %i = 0 to 2 {
      %element = affine.load %buffer[%i] : memref<2xi32>
      affine.for %j = 0 to 1 {
        affine.store %element, %buffer[%j] : memref<2xi32>
      }
      vector.print %element : i32
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-super-vectorize{virtual-vector-size=4}))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
