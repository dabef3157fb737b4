// corpus format: 1
// passes: builtin.module(tosa-to-arith{include-apply-rescale=true use-32-bit=true})
// status: known
// pass: tosa-to-arith
// kind: invalid-ir
// signature: invalid-ir/tosa-to-arith/wrong-type+include-apply-rescale+tosa.apply_scale+use-32-bit
// wrong on: 22
// why: ApplyScale32BitOpConverter mixes operands that are narrower than 32 bits with i32 values, without extending them.
// found by: fuzzing
func.func @rescale(%value: i16, %factor: i16, %shift: i8) -> i16 {
  %r = tosa.apply_scale %value, %factor, %shift {rounding_mode = SINGLE_ROUND} : (i16, i16, i8) -> i16
  return %r : i16
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(tosa-to-arith{include-apply-rescale=true use-32-bit=true})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
