// corpus format: 1
// passes: builtin.module(func.func(affine-data-copy-generate))
// status: known
// pass: affine-data-copy-generate
// kind: use-after-free
// signature: use-after-free/affine-data-copy-generate/pass
// variant of: data-copy-writes-back-after-free
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func private @f0() -> vector<1xi32> {
    %c0_i32 = arith.constant 0 : i32
    %buffer = memref.alloc() : memref<1xi32>
    %vector_load = affine.vector_load %buffer[0] : memref<1xi32>, vector<1xi32>
    affine.store %c0_i32, %buffer[0] : memref<1xi32>
    memref.dealloc %buffer : memref<1xi32>
    return %vector_load : vector<1xi32>
  }
  func.func @main() {
    %result = call @f0() : () -> vector<1xi32>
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
