// corpus format: 1
// passes: builtin.module(func.func(affine-loop-invariant-code-motion))
// status: known
// pass: affine-loop-invariant-code-motion
// kind: invalid-ir
// signature: invalid-ir/affine-loop-invariant-code-motion/does-not-dominate+loop+loop-results
// wrong on: 17 19 20 21 22
// why: An op with a region is hoisted if its operands are invariant, whatever its region uses.
// report: https://github.com/llvm/llvm-project/issues/216545
// on main: open
// found by: fuzzing
module {
  func.func @main() {
    %c0_i32 = arith.constant 0 : i32
    %cst = arith.constant dense<false> : vector<1x1xi1>
    %result = affine.for %i = 0 to 1 iter_args(%carried = %c0_i32) -> (i32) {
      %broadcast = vector.broadcast %carried : i32 to vector<1xi32>
      %mask = vector.mask %cst { vector.yield %broadcast : vector<1xi32> } : vector<1x1xi1> -> vector<1xi32>
      affine.yield %c0_i32 : i32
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
