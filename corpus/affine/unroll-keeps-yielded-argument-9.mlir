// corpus format: 1
// passes: builtin.module(func.func(affine-loop-unroll{unroll-factor=-1}))
// expected: 2
// status: known
// pass: affine-loop-unroll
// kind: wrong-result
// actual: 1
// signature: miscompile/affine-loop-unroll/pass+affine.for+loop-results+memref.atomic_rmw
// variant of: unroll-keeps-yielded-argument
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c1_i32 = arith.constant 1 : i32
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    %buffer = memref.alloc() : memref<1xi32>
    memref.store %c0_i32, %buffer[%c0] : memref<1xi32>
    %result:2 = affine.for %i = 0 to 3 iter_args(%carried = %c1_i32, %carried_0 = %c0_i32) -> (i32, i32) {
      %atomic_rmw = memref.atomic_rmw addi %carried, %buffer[%c0] : (i32, memref<1xi32>) -> i32
      affine.yield %carried_0, %carried : i32, i32
    }
    %element = memref.load %buffer[%c0] : memref<1xi32>
    vector.print %element : i32
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll{unroll-factor=-1}))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
