// corpus format: 1
// passes: builtin.module(func.func(affine-loop-unroll{cleanup-unroll=true}))
// expected: 1
// status: known
// pass: affine-loop-unroll
// kind: wrong-result
// actual: 0
// signature: miscompile/affine-loop-unroll/pass+affine.for+cleanup-unroll+loop-results
// variant of: unroll-keeps-yielded-argument
// wrong on: 17 19 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %c0_i32 = arith.constant 0 : i32
    %c1_i32 = arith.constant 1 : i32
    %result:2 = affine.for %i = 0 to 2 iter_args(%carried = %c0_i32, %carried_0 = %c0_i32) -> (i32, i32) {
      %buffer = memref.alloc() : memref<1xi32>
      linalg.fill ins(%c1_i32 : i32) outs(%buffer : memref<1xi32>)
      %element = affine.load %buffer[0] : memref<1xi32>
      affine.yield %element, %carried : i32, i32
    }
    vector.print %result#1 : i32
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
