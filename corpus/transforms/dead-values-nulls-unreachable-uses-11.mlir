// corpus format: 1
// passes: builtin.module(remove-dead-values)
// status: known
// pass: remove-dead-values
// kind: invalid-ir
// signature: invalid-ir/remove-dead-values/null-operand+loop-results+parallel
// variant of: dead-values-nulls-unreachable-uses
// wrong on: 19 20 22
// found by: fuzzing
module {
  func.func private @f1(%x: i32) {
    %result = affine.parallel (%i) = (0) to (0) reduce ("ori") -> (i32) {
      %buffer = memref.alloca() : memref<1x1xi32>
      affine.yield %x : i32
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
