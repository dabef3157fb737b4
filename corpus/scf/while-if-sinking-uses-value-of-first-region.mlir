// corpus format: 1
// passes: builtin.module(canonicalize)
// status: known
// pass: canonicalize
// kind: invalid-ir
// signature: miscompile/canonicalize/WhileMoveIfDown+loop-results
// wrong on: 22
// why: A value of the first region that the scf.if yields is used in the second region without being passed to it.
// on main: open
// found by: fuzzing
module {
  func.func @f0(%x: f32) -> f32 {
    %false = arith.constant false
    %result:2 = scf.while (%carried = %x) : (f32) -> (f32, f32) {
      %sum = arith.addf %carried, %x : f32
      %result_0:2 = scf.if %false -> (f32, f32) {
        scf.yield %sum, %x : f32, f32
      } else {
        scf.yield %x, %sum : f32, f32
      }
      scf.condition(%false) %result_0#0, %result_0#1 : f32, f32
    } do {
    ^bb0(%carried: f32, %carried_0: f32):
      scf.yield %carried : f32
    }
    return %result#1 : f32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
