// corpus format: 1
// passes: builtin.module(func.func(affine-loop-unroll-jam))
// expected: 0
// status: known
// pass: affine-loop-unroll-jam
// kind: wrong-result
// actual: 1
// signature: miscompile/affine-loop-unroll-jam/pass+affine.for+nest
// contested: the pass tests no dependences, and its documentation does not say whether that is left to the caller
// variant of: unroll-jam-reverses-dependence
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func private @f1(%x: i32, %buffer: memref<7x?xi32>, %x_0: i32) {
    affine.for %i = 0 to 4 {
      affine.for %j = 0 to 1 {
        affine.store %x_0, %buffer[%i * -2 + 6, 0] : memref<7x?xi32>
      }
      affine.store %x, %buffer[%i + 1, 0] : memref<7x?xi32>
    }
    return
  }
  func.func @main() {
    %c0 = arith.constant 0 : index
    %c1_i32 = arith.constant 1 : i32
    %c0_i32 = arith.constant 0 : i32
    %c2 = arith.constant 2 : index
    %buffer = memref.alloca(%c2) : memref<7x?xi32>
    call @f1(%c1_i32, %buffer, %c0_i32) : (i32, memref<7x?xi32>, i32) -> ()
    %element = memref.load %buffer[%c2, %c0] : memref<7x?xi32>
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
