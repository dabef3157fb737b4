// corpus format: 1
// passes: builtin.module(func.func(affine-data-copy-generate))
// status: known
// pass: affine-data-copy-generate
// kind: compiler-crash
// signature: compiler-crash/affine-data-copy-generate/mlir::affine::canonicalizeMapAndOperands
// variant of: data-copy-rewrites-stored-memref
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %c0_i32 = arith.constant 0 : i32
    %cast = arith.index_cast %c0_i32 : i32 to index
    %buffer = memref.alloca() : memref<1x1xi32>
    affine.store %c0_i32, %buffer[0, symbol(%cast)] : memref<1x1xi32>
    %buffer_0 = memref.alloca() : memref<memref<1x1xi32>>
    affine.store %buffer, %buffer_0[] : memref<memref<1x1xi32>>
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
