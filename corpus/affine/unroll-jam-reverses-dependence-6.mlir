// corpus format: 1
// passes: builtin.module(func.func(affine-loop-unroll-jam{unroll-jam-factor=2}))
// expected: 3
// status: known
// pass: affine-loop-unroll-jam
// kind: wrong-result
// actual: 2
// signature: miscompile/affine-loop-unroll-jam/pass+affine.for+nest+step
// contested: the pass tests no dependences, and its documentation does not say whether that is left to the caller
// variant of: unroll-jam-reverses-dependence
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func private @f1(%x: i32, %buffer: memref<1xi32>, %buffer_0: memref<4xi32>) {
    affine.for %i = 0 to 2 {
      affine.for %j = -5 to 0 step 3 {
        %element = affine.load %buffer[0] : memref<1xi32>
        %sum = arith.addi %element, %x : i32
        affine.store %sum, %buffer[0] : memref<1xi32>
        affine.store %element, %buffer_0[%j + 5] : memref<4xi32>
      }
    }
    return
  }
  func.func @main() {
    %c0 = arith.constant 0 : index
    %c1_i32 = arith.constant 1 : i32
    %buffer = memref.alloc() : memref<1xi32>
    memref.store %c1_i32, %buffer[%c0] : memref<1xi32>
    %buffer_0 = memref.alloca() : memref<4xi32>
    call @f1(%c1_i32, %buffer, %buffer_0) : (i32, memref<1xi32>, memref<4xi32>) -> ()
    %element = memref.load %buffer_0[%c0] : memref<4xi32>
    vector.print %element : i32
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll-jam{unroll-jam-factor=2}))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
