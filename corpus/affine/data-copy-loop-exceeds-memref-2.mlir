// corpus format: 1
// passes: builtin.module(func.func(affine-data-copy-generate))
// status: known
// pass: affine-data-copy-generate
// kind: out-of-bounds
// signature: miscompile/affine-data-copy-generate/pass+out-of-bounds
// variant of: data-copy-loop-exceeds-memref
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func @f1(%n: index) -> i32 {
    %buffer = memref.alloca() : memref<3x3xi32>
    %element = affine.load %buffer[(symbol(%n) floordiv 2) * 3 + 5, 0] : memref<3x3xi32>
    return %element : i32
  }
  func.func @main() {
    %c-1 = arith.constant -1 : index
    %result = call @f1(%c-1) : (index) -> i32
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
