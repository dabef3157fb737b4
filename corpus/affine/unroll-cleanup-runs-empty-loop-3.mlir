// corpus format: 1
// passes: builtin.module(func.func(affine-loop-unroll{cleanup-unroll=true}))
// status: known
// pass: affine-loop-unroll
// kind: compiler-hang
// signature: compiler-hang/affine-loop-unroll/pass+cleanup-unroll+loop
// variant of: unroll-cleanup-runs-empty-loop
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func private @f1(%x: i32, %buffer: memref<1x1xi32>) {
    %c-1 = arith.constant -1 : index
    affine.for %i = 0 to %c-1 {
      affine.store %x, %buffer[0, 0] : memref<1x1xi32>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll{cleanup-unroll=true}))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
