// corpus format: 1
// passes: builtin.module(math-expand-ops)
// expected: 62
// status: known
// pass: math-expand-ops
// kind: wrong-result
// actual: 57
// signature: miscompile/math-expand-ops/pattern-of-math.ctlz+math
// wrong on: 22
// why: convertCtlzOp searches in steps that halve the bit width, rounding down. Unless the width is a power of two, the steps add up to too few bits.
// on main: open
// found by: fuzzing
module {
  func.func private @f1(%x: i63) -> i63 {
    %ctlz = math.ctlz %x : i63
    return %ctlz : i63
  }
  func.func @main() {
    %c1_i63 = arith.constant 1 : i63
    %result = call @f1(%c1_i63) : (i63) -> i63
    vector.print %result : i63
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(math-expand-ops)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
