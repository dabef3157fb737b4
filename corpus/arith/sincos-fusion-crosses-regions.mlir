// corpus format: 1
// passes: builtin.module(math-sincos-fusion)
// status: known
// pass: math-sincos-fusion
// kind: invalid-ir
// signature: invalid-ir/math-sincos-fusion/SincosFusionPattern/does-not-dominate+math
// wrong on: 22
// why: SincosFusionPattern looks for the math.cos in nested regions too, and may put the math.sincos there, out of scope for the users of the math.sin.
// report: https://github.com/llvm/llvm-project/pull/190064
// on main: fixed https://github.com/llvm/llvm-project/pull/190064
// found by: fuzzing
module {
  func.func @f0(%x: f32, %n: index) {
    scf.index_switch %n 
    default {
      %cos = math.cos %x : f32
      vector.print %cos : f32
    }
    %sin = math.sin %x : f32
    vector.print %sin : f32
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(math-sincos-fusion)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
