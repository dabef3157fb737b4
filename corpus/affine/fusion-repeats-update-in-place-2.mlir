// corpus format: 1
// passes: builtin.module(func.func(affine-loop-fusion))
// expected: 6
// status: known
// pass: affine-loop-fusion
// kind: wrong-result
// actual: 11
// signature: miscompile/affine-loop-fusion/pass+effect-in-loop+loop
// variant of: fusion-repeats-update-in-place
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  memref.global "private" @global1 : memref<4x4xi32> = dense<[[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11], [12, 13, 14, 15]]>
  func.func @main() {
    %buffer = memref.get_global @global1 : memref<4x4xi32>
    affine.for %i = 0 to 3 {
      %element = affine.load %buffer[%i, %i + 1] : memref<4x4xi32>
      affine.store %element, %buffer[1, %i] : memref<4x4xi32>
    }
    affine.for %i = 0 to 1 {
      %element = affine.load %buffer[1, 1] : memref<4x4xi32>
      vector.print %element : i32
    }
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
