// corpus format: 1
// passes: builtin.module(func.func(affine-scalrep))
// expected: 1
// status: known
// pass: affine-scalrep
// kind: wrong-result
// actual: 0
// signature: miscompile/affine-scalrep/pass+access+loop+loop-results
// variant of: parallelize-ignores-vector-width
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %c1_i32 = arith.constant 1 : i32
    %buffer = memref.alloca() : memref<7xi32>
    %c0_i32 = arith.constant 0 : i32
    %result = affine.for %i = 0 to 2 iter_args(%carried = %c1_i32) -> (i32) {
      affine.store %c1_i32, %buffer[6] : memref<7xi32>
      %vector_load = affine.vector_load %buffer[4] : memref<7xi32>, vector<3xi32>
      %element = vector.extract %vector_load[2] : i32 from vector<3xi32>
      affine.store %c0_i32, %buffer[6] : memref<7xi32>
      affine.yield %element : i32
    }
    vector.print %result : i32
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
