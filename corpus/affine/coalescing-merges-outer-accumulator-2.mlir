// corpus format: 1
// passes: builtin.module(func.func(affine-loop-coalescing))
// expected: 0
// status: known
// pass: affine-loop-coalescing
// kind: wrong-result
// actual: 1
// signature: miscompile/affine-loop-coalescing/pass+alias+layout+loop-results+nest+scf.for
// variant of: coalescing-merges-outer-accumulator
// wrong on: 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %c3 = arith.constant 3 : index
    %c0_i32 = arith.constant 0 : i32
    %c1_i32 = arith.constant 1 : i32
    %buffer = memref.alloca() : memref<8xi32>
    linalg.fill ins(%c1_i32 : i32) outs(%buffer : memref<8xi32>)
    %c1 = arith.constant 1 : index
    %reinterpret_cast = memref.reinterpret_cast %buffer to offset: [2], sizes: [2, 3], strides: [3, 1] : memref<8xi32> to memref<2x3xi32, strided<[3, 1], offset: 2>>
    %result:3 = scf.for %i = %c1 to %c3 step %c3 iter_args(%carried = %reinterpret_cast, %carried_0 = %reinterpret_cast, %carried_1 = %buffer) -> (memref<2x3xi32, strided<[3, 1], offset: 2>>, memref<2x3xi32, strided<[3, 1], offset: 2>>, memref<8xi32>) {
      %result_2:3 = scf.for %j = %c1 to %c3 step %c1 iter_args(%carried_3 = %carried, %carried_4 = %carried_0, %carried_5 = %carried_1) -> (memref<2x3xi32, strided<[3, 1], offset: 2>>, memref<2x3xi32, strided<[3, 1], offset: 2>>, memref<8xi32>) {
        %element_6 = memref.load %carried_5[%c3] : memref<8xi32>
        memref.store %element_6, %carried_1[%c3] : memref<8xi32>
        %buffer_7 = memref.alloc() : memref<8xi32>
        linalg.fill ins(%c0_i32 : i32) outs(%buffer_7 : memref<8xi32>)
        scf.yield %reinterpret_cast, %carried_4, %buffer_7 : memref<2x3xi32, strided<[3, 1], offset: 2>>, memref<2x3xi32, strided<[3, 1], offset: 2>>, memref<8xi32>
      }
      scf.yield %result_2#0, %result_2#1, %result_2#2 : memref<2x3xi32, strided<[3, 1], offset: 2>>, memref<2x3xi32, strided<[3, 1], offset: 2>>, memref<8xi32>
    }
    %element = memref.load %buffer[%c3] : memref<8xi32>
    vector.print %element : i32
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-coalescing))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
