// corpus format: 1
// passes: builtin.module(func.func(affine-loop-unroll))
// status: known
// pass: affine-loop-unroll
// kind: double-free
// signature: double-free/affine-loop-unroll/pass+affine.for+loop-results
// variant of: unroll-keeps-yielded-argument
// wrong on: 17 19 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %buffer = memref.alloc() : memref<1xi32>
    %buffer_0 = memref.alloc() : memref<1xi32>
    %result:2 = affine.for %i = 0 to 4 iter_args(%carried = %buffer, %carried_1 = %buffer_0) -> (memref<1xi32>, memref<1xi32>) {
      %buffer_2 = memref.alloc() : memref<1xi32>
      memref.dealloc %carried_1 : memref<1xi32>
      affine.yield %buffer_2, %carried : memref<1xi32>, memref<1xi32>
    }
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
