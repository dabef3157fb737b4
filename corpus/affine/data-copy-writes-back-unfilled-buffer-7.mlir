// corpus format: 1
// passes: builtin.module(func.func(affine-data-copy-generate))
// expected: 0
// status: known
// pass: affine-data-copy-generate
// kind: uninitialized-read
// signature: miscompile/affine-data-copy-generate/foreign-access
// variant of: data-copy-writes-back-unfilled-buffer
// wrong on: 22
// found by: fuzzing
module {
  func.func @f0(%buffer: memref<1x1xf32>) -> vector<1xf32> {
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant dense<0> : vector<1xi32>
    %cst_1 = arith.constant dense<0.000000e+00> : vector<1xf32>
    %c0 = arith.constant 0 : index
    %cst_2 = arith.constant dense<false> : vector<1xi1>
    affine.store %cst, %buffer[0, 0] : memref<1x1xf32>
    %gather = vector.gather %buffer[%c0, %c0] [%cst_0], %cst_2, %cst_1 : memref<1x1xf32>, vector<1xi32>, vector<1xi1>, vector<1xf32> into vector<1xf32>
    return %gather : vector<1xf32>
  }
  func.func @main() {
    %c0 = arith.constant 0 : index
    %buffer = memref.alloc() : memref<1x1xf32>
    %result = call @f0(%buffer) : (memref<1x1xf32>) -> vector<1xf32>
    %element = memref.load %buffer[%c0, %c0] : memref<1x1xf32>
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
