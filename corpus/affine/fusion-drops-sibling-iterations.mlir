// corpus format: 1
// passes: builtin.module(func.func(affine-loop-fusion))
// expected: 0
// status: known
// pass: affine-loop-fusion
// kind: uninitialized-read
// signature: miscompile/affine-loop-fusion/pass+affine.for+nest+uninitialized-read
// wrong on: 22
// why: isSliceMaximalFastCheck matches each source loop with a destination loop of equal bounds, without checking that these loops are distinct. A diagonal counts as the whole nest, and the sibling is erased.
// on main: open
// found by: fuzzing
module {
  memref.global "private" @global1 : memref<2x2x2xi32> = dense<0>
  func.func @main() {
    %buffer = memref.get_global @global1 : memref<2x2x2xi32>
    %buffer_0 = memref.alloc() : memref<2x1x2xi32, 1 : i32>
    affine.for %i = 0 to 2 {
      affine.for %j = 0 to 2 {
        %element_1 = affine.load %buffer[%i, 0, %j] : memref<2x2x2xi32>
        affine.store %element_1, %buffer_0[%i, 0, %j] : memref<2x1x2xi32, 1 : i32>
      }
    }
    %element = affine.load %buffer_0[0, 0, 1] : memref<2x1x2xi32, 1 : i32>
    affine.for %i = 0 to 2 {
      %element_1 = affine.load %buffer[%i, 0, %i] : memref<2x2x2xi32>
    }
    vector.print %element : i32
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-fusion))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
