// corpus format: 1
// passes: builtin.module(func.func(affine-loop-coalescing))
// status: known
// pass: affine-loop-coalescing
// kind: invalid-ir
// signature: invalid-ir/affine-loop-coalescing/mismatch-between-dynamic-and-static-basis-this-can-only-happen
// variant of: coalescing-empty-loop-zero-basis
// wrong on: 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %c-9223372036854775807 = arith.constant -9223372036854775807 : index
    scf.for %i = %c1 to %c2 step %c1 {
      scf.for %j = %c1 to %c-9223372036854775807 step %c1 {
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-coalescing))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
