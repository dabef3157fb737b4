// corpus format: 1
// passes: builtin.module(func.func(affine-loop-unroll{cleanup-unroll=true}))
// expected: 0
// status: known
// pass: affine-loop-unroll
// kind: wrong-result
// actual: 1
// signature: miscompile/affine-loop-unroll/affine.for:iter_args
// variant of: unroll-keeps-yielded-argument
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %buffer = memref.alloc() : memref<1xindex>
    %result:2 = affine.for %i = 0 to 2 iter_args(%carried = %c1, %carried_0 = %c1) -> (index, index) {
      affine.store %c1, %buffer[0] : memref<1xindex>
      affine.yield %c0, %carried : index, index
    }
    vector.print %result#1 : index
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
