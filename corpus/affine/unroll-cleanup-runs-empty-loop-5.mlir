// corpus format: 1
// passes: builtin.module(func.func(affine-loop-unroll{unroll-factor=-1}))
// status: known
// pass: affine-loop-unroll
// kind: compiler-hang
// signature: compiler-hang/affine-loop-unroll/pass+effect-in-loop+empty-loop+loop
// variant of: unroll-cleanup-runs-empty-loop
// wrong on: 22
// found by: fuzzing
module {
  func.func @f5() {
    return
  }
  func.func @main() {
    %c0 = arith.constant 0 : index
    affine.for %i = 1 to %c0 {
      func.call @f5() : () -> ()
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll{unroll-factor=-1}))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
