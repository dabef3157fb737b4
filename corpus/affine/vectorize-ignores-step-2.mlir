// corpus format: 1
// passes: builtin.module(func.func(affine-super-vectorize{virtual-vector-size=2 vectorize-reductions=true}))
// expected: 2
// status: known
// pass: affine-super-vectorize
// kind: wrong-result
// actual: 1
// signature: miscompile/affine-super-vectorize/pass+affine.for+loop-results+vectorize-reductions
// variant of: vectorize-ignores-step
// wrong on: 19 20 21 22
// found by: fuzzing
#map = affine_map<(d0) -> (d0 * 2)>
module {
  memref.global "private" constant @table0 : memref<3xi32> = dense<[0, 1, 2]>
  func.func @main() {
    %c0_i32 = arith.constant 0 : i32
    %buffer = memref.alloca() : memref<3xi32>
    %buffer_0 = memref.get_global @table0 : memref<3xi32>
    memref.copy %buffer_0, %buffer : memref<3xi32> to memref<3xi32>
    %result = affine.for %i = 0 to 2 iter_args(%carried = %c0_i32) -> (i32) {
      %index = affine.apply #map(%i)
      %element = affine.load %buffer[%index] : memref<3xi32>
      %sum = arith.addi %carried, %element : i32
      affine.yield %sum : i32
    }
    vector.print %result : i32
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-super-vectorize{virtual-vector-size=2 vectorize-reductions=true}))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
