// corpus format: 1
// passes: builtin.module(func.func(affine-parallelize{parallel-reductions=true}))
// status: known
// pass: affine-parallelize
// kind: compiler-crash
// signature: compiler-crash/affine-parallelize/mlir::affine::affineParallelize
// wrong on: 16 17 19 20 21 22
// why: AffineParallelize::runOnOperation records the reduced values of all loops before it rewrites any. If one is the result of an earlier loop, affineParallelize uses it after that loop is erased.
// on main: open
// found by: fuzzing
module {
  func.func @main() {
    %c0_i32 = arith.constant 0 : i32
    %result:2 = affine.for %i = 0 to 0 iter_args(%carried = %c0_i32, %carried_1 = %c0_i32) -> (i32, i32) {
      %product = arith.muli %carried, %c0_i32 : i32
      %sum = arith.addi %c0_i32, %carried_1 : i32
      affine.yield %product, %sum : i32, i32
    }
    %result_0 = affine.for %i = 0 to 1 iter_args(%carried = %c0_i32) -> (i32) {
      %product = arith.muli %carried, %result#0 : i32
      affine.yield %product : i32
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-parallelize{parallel-reductions=true}))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
