// corpus format: 1
// passes: builtin.module(expand-strided-metadata)
// status: known
// pass: expand-strided-metadata
// kind: invalid-ir
// signature: invalid-ir/expand-strided-metadata/SubviewFolder/wrong-type+dynamic+layout+memref.subview+rank-reducing+strides
// variant of: subview-dropped-dims-with-step
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func private @f0(%x: i32, %n: index, %buffer: memref<?xi32>, %buffer_0: memref<1x?x2x1x2xi32, strided<[?, 4, 2, 2, 1]>>) -> memref<?xi32> {
    %false = arith.constant false
    %result = scf.while (%carried = %x) : (i32) -> memref<?xi32> {
      scf.condition(%false) %buffer : memref<?xi32>
    } do {
    ^bb0(%carried: memref<?xi32>):
      %subview = memref.subview %buffer_0[0, %n, 0, 0, 0] [1, 3, 2, 1, 1] [1, 1, 1, %n, 2] : memref<1x?x2x1x2xi32, strided<[?, 4, 2, 2, 1]>> to memref<3x2x1x1xi32, strided<[4, 2, ?, 2], offset: ?>>
      %element = memref.load %subview[%n, %n, %n, %n] : memref<3x2x1x1xi32, strided<[4, 2, ?, 2], offset: ?>>
      scf.yield %element : i32
    }
    return %result : memref<?xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(expand-strided-metadata)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
