// corpus format: 1
// passes: builtin.module(func.func(affine-data-copy-generate))
// expected: 0
// status: known
// pass: affine-data-copy-generate
// kind: uninitialized-read
// signature: miscompile/affine-data-copy-generate/pass+loop+step+uninitialized-read
// wrong on: 16 17 19 20 21 22
// why: A region that is only written gets no copy in, yet its whole bounding box is copied out, with the elements that the loop skips.
// report: https://github.com/llvm/llvm-project/issues/54994
// on main: open
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %cst = arith.constant 0.000000e+00 : f32
    %buffer = memref.alloca() : memref<3x1xf32>
    linalg.fill ins(%cst : f32) outs(%buffer : memref<3x1xf32>)
    affine.for %i = 0 to 3 step 2 {
      affine.store %cst, %buffer[%i, 0] : memref<3x1xf32>
    }
    %element = memref.load %buffer[%c1, %c0] : memref<3x1xf32>
    vector.print %element : f32
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-data-copy-generate))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
