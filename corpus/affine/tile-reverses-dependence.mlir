// corpus format: 1
// passes: builtin.module(func.func(affine-loop-tile{tile-size=2}))
// expected: 4
// status: known
// pass: affine-loop-tile
// kind: wrong-result
// actual: 6
// signature: miscompile/affine-loop-tile/pass+affine.for+nest
// wrong on: 16 17 19 20 21 22
// why: The legality test rejects a dependence only if its distance is a range of several numbers, all negative.
// report: https://github.com/llvm/llvm-project/pull/196972 https://github.com/llvm/llvm-project/pull/192858
// on main: open
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %c1_i32 = arith.constant 1 : i32
    %c2 = arith.constant 2 : index
    %buffer = memref.alloca() : memref<i32>
    memref.store %c1_i32, %buffer[] : memref<i32>
    %buffer_0 = memref.alloca() : memref<3x3xi32>
    affine.for %i = 0 to 2 {
      affine.for %j = 0 to 3 {
        %element_1 = affine.load %buffer[] : memref<i32>
        %sum = arith.addi %element_1, %c1_i32 : i32
        affine.store %sum, %buffer[] : memref<i32>
        affine.store %sum, %buffer_0[%i, %j] : memref<3x3xi32>
      }
    }
    %element = memref.load %buffer_0[%c0, %c2] : memref<3x3xi32>
    vector.print %element : i32
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-tile{tile-size=2}))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
