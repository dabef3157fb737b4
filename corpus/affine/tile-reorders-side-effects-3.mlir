// corpus format: 1
// passes: builtin.module(func.func(affine-loop-tile))
// expected: 0 0 1 1 2 2 3 3
// status: known
// pass: affine-loop-tile
// kind: wrong-result
// actual: 0 1 0 1 2 3 2 3
// signature: miscompile/affine-loop-tile/pass+affine.for+effect-in-loop+loop+loop-results+nest
// variant of: tile-reorders-side-effects
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %c0_i32 = arith.constant 0 : i32
    %buffer = memref.alloca() : memref<1x1xindex>
    %buffer_0 = memref.alloc() : memref<1x1xi32>
    affine.for %i = 0 to 4 {
      affine.for %j = 0 to 2 {
        %result = affine.for %k = 0 to 1 iter_args(%carried = %j) -> (index) {
          %element = affine.load %buffer[0, 0] : memref<1x1xindex>
          vector.print %i : index
          affine.yield %element : index
        }
        affine.store %c0_i32, %buffer_0[0, 0] : memref<1x1xi32>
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
