// corpus format: 1
// passes: builtin.module(remove-dead-values)
// status: known
// pass: remove-dead-values
// kind: compiler-crash
// signature: compiler-crash/remove-dead-values/region
// variant of: dead-values-nulls-unreachable-uses
// wrong on: 22
// found by: fuzzing
module {
  func.func private @f1(%x: i32, %buffer: memref<1x1xi32>) {
    %result = affine.for %i = 0 to 1 iter_args(%carried = %x) -> (i32) {
      %element = affine.load %buffer[0, 0] : memref<1x1xi32>
      affine.yield %element : i32
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(remove-dead-values)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
