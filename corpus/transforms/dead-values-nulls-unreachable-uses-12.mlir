// corpus format: 1
// passes: builtin.module(remove-dead-values{canonicalize=false})
// status: known
// pass: remove-dead-values
// kind: invalid-ir
// signature: invalid-ir/remove-dead-values/null-operand/region
// variant of: dead-values-nulls-unreachable-uses
// wrong on: 22
// found by: fuzzing
module {
  memref.global "private" @global0 : memref<1x1x1xi32> = dense<0>
  func.func @main() {
    %c0_i32 = arith.constant 0 : i32
    %buffer = memref.get_global @global0 : memref<1x1x1xi32>
    %result = affine.for %i = 0 to 0 iter_args(%carried = %c0_i32) -> (i32) {
      %reinterpret_cast = memref.reinterpret_cast %buffer to offset: [34], sizes: [2], strides: [1] : memref<1x1x1xi32> to memref<2xi32, strided<[1], offset: 34>>
      affine.store %c0_i32, %reinterpret_cast[0] : memref<2xi32, strided<[1], offset: 34>>
      affine.yield %c0_i32 : i32
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(remove-dead-values{canonicalize=false})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
