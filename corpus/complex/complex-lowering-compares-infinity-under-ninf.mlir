// corpus format: 1
// passes: builtin.module(convert-complex-to-standard)
// expected: 0.9086770105119854
// status: known
// pass: convert-complex-to-standard
// kind: undefined-behavior
// signature: miscompile/convert-complex-to-standard/pass+complex.re+complex.sqrt+fastmath=ninf
// wrong on: 22
// why: The tests for special values compare with an infinite constant and inherit the ninf flag of the op, which makes them poison for every input.
// found by: fuzzing
func.func @apply(%z: complex<f64>) -> f64 {
  %w = complex.sqrt %z fastmath<ninf> : complex<f64>
  %part = complex.re %w : complex<f64>
  return %part : f64
}
func.func @main() {
  %z = complex.constant [0.75, 0.5] : complex<f64>
  %part = call @apply(%z) : (complex<f64>) -> f64
  vector.print %part : f64
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-complex-to-standard)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
