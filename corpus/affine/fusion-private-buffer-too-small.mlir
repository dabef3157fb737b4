// corpus format: 1
// passes: builtin.module(func.func(affine-loop-fusion))
// status: known
// pass: affine-loop-fusion
// kind: out-of-bounds
// signature: miscompile/affine-loop-fusion/pass+affine.for+out-of-bounds
// wrong on: 16 17 19 20 21 22
// why: The private buffer holds only what the producer writes, though the consumer also reads other elements.
// report: https://github.com/llvm/llvm-project/issues/212039
// on main: open
// found by: fuzzing
module {
  func.func @main() {
    %c0_i32 = arith.constant 0 : i32
    %buffer = memref.alloc() : memref<3xi32>
    affine.for %i = 0 to 2 {
      affine.store %c0_i32, %buffer[%i + 1] : memref<3xi32>
    }
    affine.for %i = 0 to 2 {
      %element = affine.load %buffer[%i] : memref<3xi32>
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
