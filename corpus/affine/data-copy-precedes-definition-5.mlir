// corpus format: 1
// passes: builtin.module(func.func(affine-data-copy-generate))
// status: known
// pass: affine-data-copy-generate
// kind: invalid-ir
// signature: invalid-ir/affine-data-copy-generate/does-not-dominate+loop+loop-results
// variant of: data-copy-precedes-definition
// wrong on: 17 19 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %c1_i32 = arith.constant 1 : i32
    %c0_i32 = arith.constant 0 : i32
    %buffer = memref.alloca() : memref<i32>
    %element = affine.load %buffer[] : memref<i32>
    %buffer_0 = memref.alloc() : memref<1xi32>
    %result = scf.for %i = %c0_i32 to %c1_i32 step %c1_i32 iter_args(%carried = %c0_i32) -> (i32)  : i32 {
      %element_1 = affine.load %buffer_0[0] : memref<1xi32>
      scf.yield %element : i32
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-data-copy-generate))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
