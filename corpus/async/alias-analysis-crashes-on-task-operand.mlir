// corpus format: 1
// passes: builtin.module(func.func(affine-scalrep))
// status: known
// pass: affine-scalrep
// kind: compiler-crash
// signature: compiler-crash/affine-scalrep/mlir::LocalAliasAnalysis::alias
// intermittent: yes
// wrong on: 22
// why: Likely collectUnderlyingAddressValues indexes the operands of async.yield by the number of a result of async.execute, which is one too high since the token comes first.
// on main: fixed
// found by: fuzzing
module {
  func.func @main() {
    %cst = arith.constant 0.000000e+00 : f32
    %buffer = memref.alloca() : memref<f32>
    affine.store %cst, %buffer[] : memref<f32>
    %token, %bodyResults = async.execute -> !async.value<memref<1x1xf32>> {
      %buffer_1 = memref.alloc() : memref<1x1xf32>
      async.yield %buffer_1 : memref<1x1xf32>
    }
    %token_0 = async.execute (%bodyResults as %buffer_1: !async.value<memref<1x1xf32>>) {
      affine.store %cst, %buffer_1[0, 0] : memref<1x1xf32>
      async.yield
    }
    %element = affine.load %buffer[] : memref<f32>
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
      format: "1"
    }
  }
#-}
