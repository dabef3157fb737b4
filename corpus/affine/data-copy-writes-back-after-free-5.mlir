// corpus format: 1
// passes: builtin.module(func.func(affine-data-copy-generate))
// status: known
// pass: affine-data-copy-generate
// kind: use-after-free
// signature: use-after-free/affine-data-copy-generate/pass+alias
// variant of: data-copy-writes-back-after-free
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %c1 = arith.constant 1 : index
    %c0_i32 = arith.constant 0 : i32
    %c0 = arith.constant 0 : index
    %buffer = memref.alloc() : memref<1xi32>
    affine.store %c0_i32, %buffer[0] : memref<1xi32>
    %result = scf.for %i = %c0 to %c1 step %c1 iter_args(%carried = %buffer) -> (memref<1xi32>) {
      memref.dealloc %carried : memref<1xi32>
      scf.yield %carried : memref<1xi32>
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
