// corpus format: 1
// passes: builtin.module(func.func(affine-loop-coalescing))
// status: known
// pass: affine-loop-coalescing
// kind: undefined-behavior
// signature: miscompile/affine-loop-coalescing/pass+affine.for+empty-loop+nest
// variant of: coalescing-multiplies-negative-trip-counts
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func private @f0(%buffer: memref<1x1xi32>) {
    %c0_i32 = arith.constant 0 : i32
    affine.for %i = 0 to -1 {
      affine.for %j = 0 to -1 {
        affine.store %c0_i32, %buffer[0, %j] : memref<1x1xi32>
      }
    }
    return
  }
  func.func @main() {
    %buffer = memref.alloc() : memref<1x1xi32>
    call @f0(%buffer) : (memref<1x1xi32>) -> ()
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
