// corpus format: 1
// passes: builtin.module(loop-invariant-code-motion)
// status: known
// pass: loop-invariant-code-motion
// kind: undefined-behavior
// signature: miscompile/loop-invariant-code-motion/pass+division+empty-loop+loop+loop-results+nest+scf.for
// variant of: licm-hoists-floordivsi
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func private @f2() -> index {
    %cst = arith.constant 0.000000e+00 : f32
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %false = arith.constant false
    %result:2 = scf.while : () -> (index, f32) {
      %result_0 = scf.for %i = %c1 to %c1 step %c1 iter_args(%carried = %cst) -> (f32) {
        %remsi = arith.remsi %c0, %c0 : index
        %cast = arith.index_cast %remsi : index to i32
        %sitofp = arith.sitofp %cast : i32 to f32
        scf.yield %sitofp : f32
      }
      scf.condition(%false) %c1, %result_0 : index, f32
    } do {
    ^bb0(%carried: index, %carried_0: f32):
      scf.yield
    }
    return %result#0 : index
  }
  func.func @main() {
    %result = call @f2() : () -> index
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(loop-invariant-code-motion)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
