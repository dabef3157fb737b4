// corpus format: 1
// passes: builtin.module(func.func(affine-loop-fusion{maximal=true}))
// expected: 1
// status: known
// pass: affine-loop-fusion
// kind: wrong-result
// actual: 2
// signature: miscompile/affine-loop-fusion/affine.for:carried-dependence
// variant of: fusion-repeats-update-in-place
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %buffer = memref.alloc() : memref<1x2xindex>
    memref.store %c0, %buffer[%c0, %c0] : memref<1x2xindex>
    affine.for %i = 0 to 2 {
      %element = affine.load %buffer[0, 0] : memref<1x2xindex>
      %sum = arith.addi %c1, %element : index
      affine.store %sum, %buffer[0, %i] : memref<1x2xindex>
    }
    affine.for %i = 0 to 1 {
      %element = affine.load %buffer[0, 0] : memref<1x2xindex>
      vector.print %element : index
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-fusion{maximal=true}))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
