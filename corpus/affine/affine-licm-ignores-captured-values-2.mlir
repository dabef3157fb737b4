// corpus format: 1
// passes: builtin.module(func.func(affine-loop-invariant-code-motion))
// status: known
// pass: affine-loop-invariant-code-motion
// kind: invalid-ir
// signature: invalid-ir/affine-loop-invariant-code-motion/does-not-dominate+loop
// variant of: affine-licm-ignores-captured-values
// wrong on: 22
// found by: fuzzing
module {
  func.func private @f0(%buffer: memref<1xi32>) {
    %c0_i32 = arith.constant 0 : i32
    %cst = arith.constant dense<false> : vector<1x1xi1>
    affine.for %i = 0 to 1 {
      %element = affine.load %buffer[0] : memref<1xi32>
      %broadcast = vector.broadcast %element : i32 to vector<1xi32>
      %mask = vector.mask %cst { vector.yield %broadcast : vector<1xi32> } : vector<1x1xi1> -> vector<1xi32>
      affine.store %c0_i32, %buffer[0] : memref<1xi32>
    }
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
