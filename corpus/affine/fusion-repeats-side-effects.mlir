// corpus format: 1
// passes: builtin.module(func.func(affine-loop-fusion{maximal=true}))
// expected: 0
// status: known
// pass: affine-loop-fusion
// kind: wrong-result
// actual: 0 0
// signature: miscompile/affine-loop-fusion/pass+affine.for+effect-in-loop+loop+maximal
// wrong on: 16 17 19 20 21 22
// why: Effects other than affine accesses are ignored, so loops that have them are recomputed in the consumer, or interchanged.
// report: https://github.com/llvm/llvm-project/issues/211591 https://github.com/llvm/llvm-project/pull/213413
// on main: open
// found by: fuzzing
module {
  func.func @main() {
    %c0_i32 = arith.constant 0 : i32
    %buffer = memref.alloc() : memref<2x2xi32>
    affine.for %i = 0 to 1 {
      affine.store %c0_i32, %buffer[0, 0] : memref<2x2xi32>
      vector.print %c0_i32 : i32
    }
    affine.for %i = 0 to 2 {
      %element = affine.load %buffer[0, 1] : memref<2x2xi32>
      affine.store %element, %buffer[%i, 0] : memref<2x2xi32>
    }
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
