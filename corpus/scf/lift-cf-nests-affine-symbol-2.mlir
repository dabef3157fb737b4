// corpus format: 1
// passes: builtin.module(lift-cf-to-scf)
// status: known
// pass: lift-cf-to-scf
// kind: invalid-ir
// signature: invalid-ir/lift-cf-to-scf/no-affine-dimension-or-symbol
// variant of: lift-cf-nests-affine-symbol
// wrong on: 19 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %buffer = memref.alloca() : memref<1x1xi32>
    cf.br ^bb1(%c0 : index)
  ^bb1(%n: index):  // 2 preds: ^bb0, ^bb1
    %element = affine.load %buffer[0, %n] : memref<1x1xi32>
    cf.br ^bb1(%c0 : index)
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(lift-cf-to-scf)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
