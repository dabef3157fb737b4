// corpus format: 1
// passes: builtin.module(lift-cf-to-scf)
// status: known
// pass: lift-cf-to-scf
// kind: invalid-ir
// signature: invalid-ir/lift-cf-to-scf/no-affine-dimension-or-symbol
// contested: affine symbols are valid only in certain places, and nothing says that a pass outside the affine dialect must keep them there
// wrong on: 19 20 21 22
// why: A block argument that was a valid affine symbol at the top of the function becomes an argument of an scf.while, which is none.
// found by: fuzzing
module {
  func.func private @f0(%x: i32, %n: index, %n_0: index, %buffer: memref<1xi32>) {
    %false = arith.constant false
    cf.br ^bb1(%n_0 : index)
  ^bb1(%n_1: index):  // 2 preds: ^bb0, ^bb2
    cf.cond_br %false, ^bb2, ^bb3
  ^bb2:  // pred: ^bb1
    affine.store %x, %buffer[symbol(%n_1)] : memref<1xi32>
    cf.br ^bb1(%n : index)
  ^bb3:  // pred: ^bb1
    return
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
