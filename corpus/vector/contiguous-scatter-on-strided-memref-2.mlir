// corpus format: 1
// passes: builtin.module(canonicalize)
// status: known
// pass: canonicalize
// kind: invalid-ir
// signature: miscompile/canonicalize/MaskedLoadFolder+layout
// contested: 'vector.gather' is on a strided memref, and upstream has not settled whether it may be
// variant of: contiguous-scatter-on-strided-memref
// wrong on: 20 21 22
// found by: fuzzing
module {
  func.func private @f0(%buffer: memref<2x2xf32, strided<[?, ?], offset: ?>>) -> vector<2xf32> {
    %cst = arith.constant dense<true> : vector<2xi1>
    %cst_0 = arith.constant dense<0.000000e+00> : vector<2xf32>
    %c0 = arith.constant 0 : index
    %cst_1 = arith.constant dense<[0, 1]> : vector<2xindex>
    %gather = vector.gather %buffer[%c0, %c0] [%cst_1], %cst, %cst_0 : memref<2x2xf32, strided<[?, ?], offset: ?>>, vector<2xindex>, vector<2xi1>, vector<2xf32> into vector<2xf32>
    return %gather : vector<2xf32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
