// corpus format: 1
// passes: builtin.module(func.func(affine-data-copy-generate))
// status: known
// pass: affine-data-copy-generate
// kind: invalid-ir
// signature: invalid-ir/affine-data-copy-generate/does-not-dominate
// wrong on: 16 17 19 20 21 22
// why: Copies go before the block's first affine access, even if the memref or a symbol that they need is defined after it.
// report: https://github.com/llvm/llvm-project/issues/216630
// on main: open
// found by: fuzzing
module {
  func.func @main() {
    %c0_i32 = arith.constant 0 : i32
    %buffer = memref.alloca() : memref<1x1xi32>
    affine.store %c0_i32, %buffer[0, 0] : memref<1x1xi32>
    %buffer_0 = memref.alloca() : memref<1xi32>
    %element = affine.load %buffer_0[0] : memref<1xi32>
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
