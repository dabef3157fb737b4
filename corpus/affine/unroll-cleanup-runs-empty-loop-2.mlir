// corpus format: 1
// passes: builtin.module(func.func(affine-loop-unroll))
// status: known
// pass: affine-loop-unroll
// kind: wrong-result
// actual: 18446744073709551612 18446744073709551613 18446744073709551614
// signature: miscompile/affine-loop-unroll/pass+affine.for+effect-in-loop+empty-loop
// variant of: unroll-cleanup-runs-empty-loop
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func private @f1(%buffer: memref<1x1xi32>) {
    %c0_i32 = arith.constant 0 : i32
    %c-1 = arith.constant -1 : index
    affine.for %i = 0 to %c-1 {
      vector.print %i : index
    }
    return
  }
  func.func @main() {
    %buffer = memref.alloc() : memref<1x1xi32>
    call @f1(%buffer) : (memref<1x1xi32>) -> ()
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
