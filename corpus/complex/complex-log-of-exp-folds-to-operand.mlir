// corpus format: 1
// passes: builtin.module(int-range-optimizations)
// expected: -2.2831852
// status: known
// pass: int-range-optimizations
// kind: wrong-result
// actual: 4
// signature: miscompile/canonicalize/fold-of-complex.log
// wrong on: 22
// why: The folder of complex.log turns log(exp(z)) into z without any fast-math flag. That holds only if the imaginary part of z lies in (-pi, pi].
// found by: fuzzing
module {
  func.func @main() {
    %cst = arith.constant 4.000000e+00 : f32
    %create = complex.create %cst, %cst : complex<f32>
    %exp = complex.exp %create : complex<f32>
    %log = complex.log %exp : complex<f32>
    %im = complex.im %log : complex<f32>
    vector.print %im : f32
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(int-range-optimizations)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
