// corpus format: 1
// passes: builtin.module(func.func(affine-simplify-structures))
// expected: 0
// status: known
// pass: affine-simplify-structures
// kind: wrong-result
// actual: 1
// signature: miscompile/affine-simplify-structures/pass+affine.if
// wrong on: 16 17 19 20 21 22
// why: simplifyIntegerSet builds constraints from a semi-affine set, whose failure to flatten is caught only by an assertion. Without assertions no constraint is left, and the condition becomes always true.
// report: https://github.com/llvm/llvm-project/pull/212346
// on main: fixed https://github.com/llvm/llvm-project/pull/212346
// found by: fuzzing
#set = affine_set<()[s0, s1] : ((s0 * 6) mod s1 - 4 >= 0)>
module {
  func.func @main() {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %result = affine.if #set()[%c1, %c1] -> index {
      affine.yield %c1 : index
    } else {
      affine.yield %c0 : index
    }
    vector.print %result : index
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-simplify-structures))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
