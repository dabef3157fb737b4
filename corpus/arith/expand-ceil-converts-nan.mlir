// corpus format: 1
// passes: builtin.module(math-expand-ops)
// expected: nan
// status: known
// pass: math-expand-ops
// kind: undefined-behavior
// signature: miscompile/math-expand-ops/pattern-of-math.ceil+math
// wrong on: 22
// why: math.ceil is expanded through fptosi, which gives poison for a NaN, an infinity or a large number.
// report: https://github.com/llvm/llvm-project/pull/170028
// on main: fixed https://github.com/llvm/llvm-project/pull/170028
// found by: fuzzing
module {
  func.func @kernel(%x: f32) {
    %ceil = math.ceil %x : f32
    vector.print %ceil : f32
    return
  }
  func.func @main() {
    %cst = arith.constant 0x7FC00000 : f32
    call @kernel(%cst) : (f32) -> ()
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(math-expand-ops)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
