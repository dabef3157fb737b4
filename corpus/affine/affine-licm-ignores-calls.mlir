// corpus format: 1
// passes: builtin.module(func.func(affine-loop-invariant-code-motion))
// expected: 1 0
// status: known
// pass: affine-loop-invariant-code-motion
// kind: wrong-result
// actual: 1 1
// signature: miscompile/affine-loop-invariant-code-motion/pass+effect-in-loop+loop
// wrong on: 16 17 19 20 21 22
// why: isOpLoopInvariant asks hasEffect whether another user writes the buffer, and hasEffect says no for an op with unknown effects. So a load is hoisted past a call that stores to it.
// on main: open
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %c1_i32 = arith.constant 1 : i32
    %buffer = memref.alloca() : memref<1xi32>
    memref.store %c1_i32, %buffer[%c0] : memref<1xi32>
    affine.for %i = 0 to 2 {
      %element = affine.load %buffer[0] : memref<1xi32>
      vector.print %element : i32
      func.call @parallel_compute_fn(%buffer) : (memref<1xi32>) -> ()
    }
    return
  }
  func.func private @parallel_compute_fn(%buffer: memref<1xi32>) {
    %c0_i32 = arith.constant 0 : i32
    %c0 = arith.constant 0 : index
    memref.store %c0_i32, %buffer[%c0] : memref<1xi32>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-invariant-code-motion))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
