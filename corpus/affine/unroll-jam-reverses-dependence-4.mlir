// corpus format: 1
// passes: builtin.module(func.func(affine-loop-unroll-jam))
// expected: 0
// status: known
// pass: affine-loop-unroll-jam
// kind: wrong-result
// actual: 12
// signature: miscompile/affine-loop-unroll-jam/pass+affine.for+nest
// contested: the pass tests no dependences, and its documentation does not say whether that is left to the caller
// variant of: unroll-jam-reverses-dependence
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  memref.global "private" constant @table3 : memref<4x4xi32> = dense<[[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11], [12, 13, 14, 15]]>
  func.func private @f1(%buffer: memref<i32>, %buffer_0: memref<?xi32>) {
    affine.for %i = 0 to 4 {
      %buffer_1 = memref.alloc() : memref<4x4xi32>
      %buffer_2 = memref.get_global @table3 : memref<4x4xi32>
      memref.copy %buffer_2, %buffer_1 : memref<4x4xi32> to memref<4x4xi32>
      affine.for %j = 0 to 1 {
        %element_3 = affine.load %buffer_1[%i, 0] : memref<4x4xi32>
        affine.store %element_3, %buffer[] : memref<i32>
      }
      %element = affine.load %buffer[] : memref<i32>
      affine.store %element, %buffer_0[%i] : memref<?xi32>
    }
    return
  }
  func.func @main() {
    %c0 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %buffer = memref.alloca() : memref<i32>
    %buffer_0 = memref.alloc(%c4) : memref<?xi32>
    call @f1(%buffer, %buffer_0) : (memref<i32>, memref<?xi32>) -> ()
    %element = memref.load %buffer_0[%c0] : memref<?xi32>
    vector.print %element : i32
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll-jam))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
