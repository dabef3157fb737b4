// corpus format: 1
// passes: builtin.module(convert-to-emitc,form-expressions)
// expected: 0
// status: known
// pass: form-expressions
// kind: wrong-result
// actual: 0 0 0 0 0 0
// signature: miscompile/form-expressions/pass+emitc.call+emitc.cmp+emitc.logical_and
// wrong on: 22
// why: emitc::CallOp::hasSideEffects returns false, so FoldExpressionOp moves a call into an expression, where it is emitted once for each use of its result.
// found by: fuzzing
module {
  func.func private @f2(%x: f32, %x_0: f32) -> f32 {
    vector.print %x : f32
    return %x_0 : f32
  }
  func.func @main() {
    %cst = arith.constant 0.000000e+00 : f32
    %result = call @f2(%cst, %cst) : (f32, f32) -> f32
    %condition = arith.cmpf ole, %result, %result : f32
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-to-emitc,form-expressions)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1",
      oracles: "steps,emitc"
    }
  }
#-}
