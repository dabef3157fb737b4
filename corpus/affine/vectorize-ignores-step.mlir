// corpus format: 1
// passes: builtin.module(func.func(affine-super-vectorize{virtual-vector-size=4}))
// expected: 0
// status: known
// pass: affine-super-vectorize
// kind: wrong-result
// actual: 1
// signature: miscompile/affine-super-vectorize/pass+affine.for+step
// wrong on: 16 17 19 20 21 22
// why: A loop's step is multiplied by the vector size, but its accesses become transfers of adjacent elements.
// report: https://github.com/llvm/llvm-project/issues/225247
// on main: open
// found by: fuzzing
module {
  func.func @main() {
    %c1 = arith.constant 1 : index
    %c1_i32 = arith.constant 1 : i32
    %c0_i32 = arith.constant 0 : i32
    %buffer = memref.alloc() : memref<3xi32>
    linalg.fill ins(%c0_i32 : i32) outs(%buffer : memref<3xi32>)
    affine.for %i = -4 to 0 step 2 {
      affine.store %c1_i32, %buffer[%i + 4] : memref<3xi32>
    }
    %element = memref.load %buffer[%c1] : memref<3xi32>
    vector.print %element : i32
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-super-vectorize{virtual-vector-size=4}))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
