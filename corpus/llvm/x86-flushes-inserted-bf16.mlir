// corpus format: 1
// passes: builtin.module()
// expected: ( 2.938736e-39 1.5 1.5 1.5 1.5 1.5 1.5 1.5 )
// status: known
// pass: llvm-back-end
// kind: wrong-result
// actual: ( 0 1.5 1.5 1.5 1.5 1.5 1.5 1.5 )
// signature: miscompile/llvm-back-end/pass
// wrong on: 22
// why: In LLVM's x86 back end, unoptimised and on a host with AVX512-BF16 only: a bf16 that is merely moved into a vector goes through f32 and vcvtneps2bf16, which flushes a subnormal to zero.
// intermittent: yes
// found by: fuzzing
func.func @put(%lanes: vector<8xbf16>, %tiny: bf16) -> vector<8xbf16> {
  %with = vector.insert %tiny, %lanes [0] : bf16 into vector<8xbf16>
  return %with : vector<8xbf16>
}
func.func @main() {
  %tiny = arith.constant 0x0020 : bf16
  %lanes = arith.constant dense<1.5> : vector<8xbf16>
  %with = call @put(%lanes, %tiny) : (vector<8xbf16>, bf16) -> vector<8xbf16>
  vector.print %with : vector<8xbf16>
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module()",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
