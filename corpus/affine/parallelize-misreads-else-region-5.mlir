// corpus format: 1
// passes: builtin.module(func.func(affine-scalrep))
// expected: 1
// status: known
// pass: affine-scalrep
// kind: wrong-result
// actual: 0
// signature: miscompile/affine-scalrep/pass+conditional
// variant of: parallelize-misreads-else-region
// wrong on: 19 20 21 22
// found by: fuzzing
#set = affine_set<()[s0] : (s0 * -2 == 0, -(s0 * 4 + 10) + 14 == 0)>
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant 1.000000e+00 : f32
    %buffer = memref.alloca() : memref<1xf32>
    memref.store %cst, %buffer[%c0] : memref<1xf32>
    affine.store %cst_0, %buffer[0] : memref<1xf32>
    affine.if #set()[%c0] {
    } else {
      %element = affine.load %buffer[0] : memref<1xf32>
      vector.print %element : f32
    }
    affine.store %cst_0, %buffer[0] : memref<1xf32>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-scalrep))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1",
      oracles: "steps"
    }
  }
#-}
