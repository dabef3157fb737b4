// corpus format: 1
// passes: builtin.module(func.func(affine-loop-unroll))
// expected: 0
// status: known
// pass: affine-loop-unroll
// kind: wrong-result
// actual: 1
// signature: miscompile/affine-loop-unroll/pass+affine.for+affine.vector_store+loop-results
// variant of: unroll-keeps-yielded-argument
// wrong on: 17 19 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %c1_i32 = arith.constant 1 : i32
    %c0_i32 = arith.constant 0 : i32
    %c2 = arith.constant 2 : index
    %buffer = memref.alloc() : memref<4x4x4xi32>
    %result:2 = affine.for %i = 0 to 4 iter_args(%carried = %c1_i32, %carried_0 = %c1_i32) -> (i32, i32) {
      %broadcast = vector.broadcast %carried_0 : i32 to vector<4xi32>
      affine.vector_store %broadcast, %buffer[%i, %i, 0] : memref<4x4x4xi32>, vector<4xi32>
      affine.yield %c0_i32, %carried : i32, i32
    }
    %element = memref.load %buffer[%c2, %c2, %c2] : memref<4x4x4xi32>
    vector.print %element : i32
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
