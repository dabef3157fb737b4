// corpus format: 1
// passes: builtin.module(canonicalize)
// expected: 0
// status: known
// pass: canonicalize
// kind: invalid-ir
// signature: miscompile/canonicalize/InsertSliceOpConstantArgumentFolder+dynamic+rank-reducing
// variant of: slice-canonicalization-drops-other-unit-dim
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %empty = tensor.empty(%c1) : tensor<?x2xi32>
    %cst = arith.constant dense<0> : tensor<2x3x2xi32>
    %cast = tensor.cast %cst : tensor<2x3x2xi32> to tensor<2x3x?xi32>
    %insert_slice = tensor.insert_slice %empty into %cast[0, %c1, %c1] [%c1, 2, 1] [1, 1, 1] : tensor<?x2xi32> into tensor<2x3x?xi32>
    %element = tensor.extract %insert_slice[%c0, %c0, %c0] : tensor<2x3x?xi32>
    vector.print %element : i32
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
