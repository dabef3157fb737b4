// corpus format: 1
// passes: builtin.module(func.func(affine-loop-fusion{maximal=true}))
// status: known
// pass: affine-loop-fusion
// kind: compiler-crash
// signature: compiler-crash/affine-loop-fusion/mlir::affine::MemRefDependenceGraph::forEachMemRefInputEdge
// variant of: fusion-erases-sibling-with-results
// wrong on: 21 22
// found by: fuzzing
module {
  func.func private @f0(%buffer: memref<f32>, %buffer_0: memref<1xf32>, %n: index, %x: i32) -> f32 {
    %cst = arith.constant 0.000000e+00 : f32
    %cst_1 = arith.constant 0.000000e+00 : f32
    %cst_2 = arith.constant 0.000000e+00 : f32
    %cst_3 = arith.constant 0.000000e+00 : f32
    %cst_4 = arith.constant 0.000000e+00 : f32
    %cst_5 = arith.constant 0.000000e+00 : f32
    %c0_i32 = arith.constant 0 : i32
    %cst_6 = arith.constant 0.000000e+00 : f32
    affine.for %i = 0 to 2 {
      %element = affine.load %buffer_0[0] : memref<1xf32>
      affine.store %element, %buffer[] : memref<f32>
    }
    %result:2 = affine.for %i = 0 to %n iter_args(%carried = %cst_2, %carried_9 = %cst_1) -> (f32, f32) {
      affine.yield %cst_6, %cst : f32, f32
    }
    %result_7:2 = affine.for %i = 0 to 2 iter_args(%carried = %result#0, %carried_9 = %result#1) -> (f32, f32) {
      %element = affine.load %buffer_0[0] : memref<1xf32>
      affine.yield %element, %cst_5 : f32, f32
    }
    %result_8:2 = affine.for %i = 0 to 1 iter_args(%carried = %x, %carried_9 = %x) -> (i32, i32) {
      %condition = arith.cmpf ogt, %result_7#0, %cst_3 : f32
      %extui = arith.extui %condition : i1 to i32
      affine.yield %extui, %c0_i32 : i32, i32
    }
    return %cst_4 : f32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-fusion{maximal=true}))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
