// corpus format: 1
// passes: builtin.module(func.func(affine-data-copy-generate))
// status: known
// pass: affine-data-copy-generate
// kind: use-after-free
// signature: use-after-free/affine-data-copy-generate/pass+task
// variant of: data-copy-writes-back-after-free
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %c0_i32 = arith.constant 0 : i32
    %token, %bodyResults = async.execute -> !async.value<memref<1xi32>> {
      %buffer = memref.alloc() : memref<1xi32>
      async.yield %buffer : memref<1xi32>
    }
    %awaited = async.await %bodyResults : !async.value<memref<1xi32>>
    affine.store %c0_i32, %awaited[0] : memref<1xi32>
    memref.dealloc %awaited : memref<1xi32>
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
