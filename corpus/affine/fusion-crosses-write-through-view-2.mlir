// corpus format: 1
// passes: builtin.module(func.func(affine-loop-fusion{maximal=true}))
// expected: 1
// status: known
// pass: affine-loop-fusion
// kind: wrong-result
// actual: 0
// signature: miscompile/affine-loop-fusion/pass+affine.for+alias+loop+maximal
// variant of: fusion-crosses-write-through-view
// wrong on: 22
// found by: fuzzing
module {
  memref.global "private" constant @table1 : memref<2xf32> = dense<1.000000e+00>
  func.func @main() {
    %buffer = memref.alloca() : memref<2xf32>
    %buffer_0 = memref.get_global @table1 : memref<2xf32>
    memref.copy %buffer_0, %buffer : memref<2xf32> to memref<2xf32>
    %cst = arith.constant 0.000000e+00 : f32
    %c1 = arith.constant 1 : index
    affine.for %i = 0 to 2 {
      %element_1 = affine.load %buffer[0] : memref<2xf32>
    }
    %result = affine.for %i = 0 to 1 iter_args(%carried = %buffer) -> (memref<2xf32>) {
      affine.yield %carried : memref<2xf32>
    }
    affine.for %i = 0 to 1 {
      %element_1 = affine.load %buffer[0] : memref<2xf32>
      affine.store %element_1, %result[1] : memref<2xf32>
      affine.store %cst, %result[0] : memref<2xf32>
    }
    %element = memref.load %buffer[%c1] : memref<2xf32>
    vector.print %element : f32
    return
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
