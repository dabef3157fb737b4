// corpus format: 1
// passes: builtin.module(func.func(affine-loop-tile))
// expected: 0 1 2 3 4 0 1 2 3 4 0 1 2 3 4 0 1 2 3 4
// status: known
// pass: affine-loop-tile
// kind: wrong-result
// actual: 0 1 2 3 0 1 2 3 4 4 0 1 2 3 0 1 2 3 4 4
// signature: miscompile/affine-loop-tile/affine.for:side-effect
// variant of: tile-reorders-side-effects
// wrong on: 22
// found by: fuzzing
module {
  memref.global "private" constant @table3 : memref<5xi32> = dense<[0, 1, 2, 3, 4]>
  func.func private @f1(%buffer: memref<?xi32>, %n: index) {
    affine.for %i = 0 to 4 {
      affine.for %j = 0 to %n {
        %element = affine.load %buffer[%j] : memref<?xi32>
        vector.print %element : i32
      }
    }
    return
  }
  func.func @main() {
    %c5 = arith.constant 5 : index
    %buffer = memref.alloc(%c5) : memref<?xi32>
    %buffer_0 = memref.get_global @table3 : memref<5xi32>
    memref.copy %buffer_0, %buffer : memref<5xi32> to memref<?xi32>
    call @f1(%buffer, %c5) : (memref<?xi32>, index) -> ()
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
