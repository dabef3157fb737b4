// corpus format: 1
// passes: builtin.module(canonicalize)
// status: known
// pass: canonicalize
// kind: invalid-ir
// signature: miscompile/canonicalize/MaskedStoreFolder+layout
// contested: 'vector.scatter' is on a strided memref, and upstream has not settled whether it may be
// wrong on: 20 21 22
// why: A scatter with consecutive indices becomes a store of a vector, although the memref's last stride is not known to be one.
// on main: open
// found by: fuzzing
module {
  func.func private @f0(%buffer: memref<2x2xf32, strided<[?, ?], offset: ?>>) {
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<true> : vector<2xi1>
    %cst_0 = arith.constant dense<[0, 1]> : vector<2xindex>
    %cst_1 = arith.constant dense<0.000000e+00> : vector<2xf32>
    vector.scatter %buffer[%c0, %c0] [%cst_0], %cst, %cst_1 : memref<2x2xf32, strided<[?, ?], offset: ?>>, vector<2xindex>, vector<2xi1>, vector<2xf32>
    return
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
