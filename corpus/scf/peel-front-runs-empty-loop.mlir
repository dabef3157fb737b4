// corpus format: 1
// passes: builtin.module(scf-for-loop-peeling{peel-front=true})
// expected: 1
// status: known
// pass: scf-for-loop-peeling
// kind: wrong-result
// actual: 0
// signature: miscompile/scf-for-loop-peeling/ForLoopPeelingPattern+loop-results+peel-front+scf.for
// wrong on: 22
// why: The first iteration is split off as the range from lb to lb + step, without checking that the loop has one.
// report: https://github.com/llvm/llvm-project/issues/223232
// on main: fixed https://github.com/llvm/llvm-project/pull/223257
// found by: fuzzing
module {
  func.func @kernel(%n: index) {
    %c1 = arith.constant 1 : index
    %cst = arith.constant 1.000000e+00 : f32
    %cst_0 = arith.constant 0.000000e+00 : f32
    %result = scf.for %i = %n to %n step %c1 iter_args(%carried = %cst) -> (f32) {
      scf.yield %cst_0 : f32
    }
    vector.print %result : f32
    return
  }
  func.func @main() {
    %c0 = arith.constant 0 : index
    call @kernel(%c0) : (index) -> ()
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(scf-for-loop-peeling{peel-front=true})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
