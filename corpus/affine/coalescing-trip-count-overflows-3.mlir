// corpus format: 1
// passes: builtin.module(transform-interpreter)
// expected: 5
// status: known
// pass: transform-interpreter
// kind: wrong-result
// actual: 5 8 11 14 17 20 23 26 29 32 35 38 41 44 47 50 53 56 59 62 65 68 71 74 77 80 83 86 89 92 95 98 101 104 107 110 113 116 119 122 125 5
// signature: miscompile/affine-loop-coalescing/pass+effect-in-loop+empty-loop+extreme+nest+scf.for
// variant of: coalescing-trip-count-overflows
// wrong on: 22
// found by: fuzzing
func.func @main() {
  %low = arith.constant -128 : i8
  %three = arith.constant 3 : i8
  %five = arith.constant 5 : i8
  scf.for %i = %three to %five step %three : i8 {
    scf.for %j = %five to %low step %three : i8 {
      vector.print %j : i8
    }
  } {outer}
  vector.print %five : i8
  return
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %t = transform.structured.match attributes {outer} in %root : (!transform.any_op) -> !transform.any_op
    %one = transform.loop.coalesce %t : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
