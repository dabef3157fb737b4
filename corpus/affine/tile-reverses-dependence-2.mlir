// corpus format: 1
// passes: builtin.module(func.func(affine-loop-tile{tile-size=2}))
// expected: 16
// status: known
// pass: affine-loop-tile
// kind: wrong-result
// actual: 12
// signature: miscompile/affine-loop-tile/pass+affine.for+nest+step
// variant of: tile-reverses-dependence
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %buffer = memref.alloc() : memref<5x3xindex>
    %buffer_0 = memref.alloc() : memref<1xindex>
    memref.store %c0, %buffer_0[%c0] : memref<1xindex>
    affine.for %i = 2 to 7 step 4 {
      affine.for %j = 1 to 4 {
        %element_1 = affine.load %buffer_0[0] : memref<1xindex>
        %sum = arith.addi %element_1, %c4 : index
        affine.store %sum, %buffer_0[0] : memref<1xindex>
        affine.store %sum, %buffer[%i - 2, %j - 1] : memref<5x3xindex>
      }
    }
    %element = memref.load %buffer[%c4, %c0] : memref<5x3xindex>
    vector.print %element : index
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-tile{tile-size=2}))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
