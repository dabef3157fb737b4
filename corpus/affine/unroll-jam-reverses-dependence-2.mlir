// corpus format: 1
// passes: builtin.module(func.func(affine-loop-unroll-jam{unroll-jam-factor=3}))
// expected: 1
// status: known
// pass: affine-loop-unroll-jam
// kind: wrong-result
// actual: 3
// signature: miscompile/affine-loop-unroll-jam/pass+affine.for+nest
// contested: the pass tests no dependences, and its documentation does not say whether that is left to the caller
// variant of: unroll-jam-reverses-dependence
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func @f1(%x: f32, %buffer: memref<1xf32>, %x_0: f32) {
    affine.for %i = 0 to 7 step 3 {
      affine.store %x, %buffer[0] : memref<1xf32>
      affine.for %j = 0 to 1 {
        %element = affine.load %buffer[0] : memref<1xf32>
        %sum = arith.addf %element, %x_0 : f32
        affine.store %sum, %buffer[0] : memref<1xf32>
      }
    }
    return
  }
  func.func @main() {
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant 1.000000e+00 : f32
    %buffer = memref.alloc() : memref<1xf32>
    call @f1(%cst, %buffer, %cst_0) : (f32, memref<1xf32>, f32) -> ()
    %c0 = arith.constant 0 : index
    %element = memref.load %buffer[%c0] : memref<1xf32>
    vector.print %element : f32
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll-jam{unroll-jam-factor=3}))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
