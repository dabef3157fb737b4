// corpus format: 1
// passes: builtin.module(func.func(affine-loop-fusion))
// expected: 1 1 0 0
// status: known
// pass: affine-loop-fusion
// kind: wrong-result
// actual: 1 0 1 0
// signature: miscompile/affine-loop-fusion/pass+effect-in-loop+loop+nest
// variant of: fusion-repeats-side-effects
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  memref.global "private" constant @table0 : memref<2xi32> = dense<1>
  func.func @main() {
    %c0_i32 = arith.constant 0 : i32
    %buffer = memref.alloca() : memref<2xi32>
    %buffer_0 = memref.get_global @table0 : memref<2xi32>
    memref.copy %buffer_0, %buffer : memref<2xi32> to memref<2xi32>
    affine.for %i = 0 to 2 {
      affine.for %j = 0 to 2 {
        %element = affine.load %buffer[%j] : memref<2xi32>
        affine.store %c0_i32, %buffer[%j] : memref<2xi32>
        vector.print %element : i32
      }
    }
    affine.for %i = 0 to 1 {
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-fusion))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
