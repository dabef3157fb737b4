// corpus format: 1
// passes: builtin.module(func.func(affine-loop-unroll-jam))
// status: known
// pass: affine-loop-unroll-jam
// kind: out-of-bounds
// signature: miscompile/affine-loop-unroll-jam/pass+affine.for+empty-loop+loop-results+out-of-bounds
// contested: the pass tests no dependences, and its documentation does not say whether that is left to the caller
// variant of: unroll-cleanup-runs-empty-loop
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func private @f1(%x: i32, %x_0: i32, %n: index, %buffer: memref<1xi32>) -> i32 {
    %result:2 = affine.for %i = %n to 0 iter_args(%carried = %x_0, %carried_1 = %x) -> (i32, i32) {
      %element = affine.load %buffer[1] : memref<1xi32>
      affine.yield %element, %carried_1 : i32, i32
    }
    return %result#1 : i32
  }
  func.func @main() {
    %c1 = arith.constant 1 : index
    %c0_i32 = arith.constant 0 : i32
    %buffer = memref.alloca() : memref<1xi32>
    %result = call @f1(%c0_i32, %c0_i32, %c1, %buffer) : (i32, i32, index, memref<1xi32>) -> i32
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll-jam))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
