// corpus format: 1
// passes: builtin.module(one-shot-bufferize{bufferize-function-boundaries=true})
// status: known
// pass: one-shot-bufferize
// kind: write-to-constant
// signature: write-to-constant/one-shot-bufferize/pass+bufferize-function-boundaries
// wrong on: 19 20 21 22
// why: CallOpInterface keeps the default isWritable, which holds for every result, even if the callee returns a constant. So the caller writes the constant's global in place.
// on main: open
// found by: fuzzing
module {
  func.func private @f0() -> tensor<1xf32> {
    %cst = arith.constant dense<0.000000e+00> : tensor<1xf32>
    return %cst : tensor<1xf32>
  }
  func.func @main() {
    %cst = arith.constant 0.000000e+00 : f32
    %result = call @f0() : () -> tensor<1xf32>
    %filled = linalg.fill ins(%cst : f32) outs(%result : tensor<1xf32>) -> tensor<1xf32>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries=true})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
