// corpus format: 1
// passes: builtin.module(canonicalize)
// status: known
// pass: canonicalize
// kind: invalid-ir
// signature: miscompile/canonicalize/fold-of-memref.copy+dynamic+layout
// variant of: slice-canonicalization-drops-other-unit-dim
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %c2 = arith.constant 2 : index
    %buffer = memref.alloca() : memref<2x1xi32>
    %buffer_0 = memref.alloca(%c2, %c3, %c1) : memref<?x?x?xi32>
    %subview = memref.subview %buffer_0[0, 1, 0] [1, %c2, %c1] [1, 1, %c1] : memref<?x?x?xi32> to memref<?x?xi32, strided<[?, ?], offset: ?>>
    memref.copy %buffer, %subview : memref<2x1xi32> to memref<?x?xi32, strided<[?, ?], offset: ?>>
    %dim = memref.dim %buffer_0, %c1 : memref<?x?x?xi32>
    %buffer_1 = memref.alloca(%dim) : memref<2x?x1xi32>
    cf.br ^bb1(%buffer_1 : memref<2x?x1xi32>)
  ^bb1(%buffer_2: memref<2x?x1xi32>):  // pred: ^bb0
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
