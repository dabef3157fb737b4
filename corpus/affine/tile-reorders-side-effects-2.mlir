// corpus format: 1
// passes: builtin.module(func.func(affine-loop-tile))
// expected: 0 0 1 1 2 2 3 3 4 4 5 5
// status: known
// pass: affine-loop-tile
// kind: wrong-result
// actual: 0 1 2 0 1 2 3 4 5 3 4 5
// signature: miscompile/affine-loop-tile/affine.for:side-effect
// variant of: tile-reorders-side-effects
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %buffer = memref.alloca() : memref<1xindex>
    memref.store %c0, %buffer[%c0] : memref<1xindex>
    affine.for %i = 0 to 6 {
      affine.for %j = 0 to 2 {
        %element = affine.load %buffer[0] : memref<1xindex>
        %sum = arith.addi %i, %element : index
        vector.print %sum : index
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-tile))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
