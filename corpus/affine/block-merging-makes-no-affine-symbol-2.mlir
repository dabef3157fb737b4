// corpus format: 1
// passes: builtin.module(fold-memref-alias-ops)
// status: known
// pass: fold-memref-alias-ops
// kind: invalid-ir
// signature: invalid-ir/fold-memref-alias-ops/no-affine-dimension-or-symbol
// variant of: block-merging-makes-no-affine-symbol
// wrong on: 20 21 22
// found by: fuzzing
module {
  func.func @f2(%n: index, %n_0: index, %n_1: index, %flag: i1, %n_2: index, %buffer: memref<1xindex>, %buffer_3: memref<1xindex>) {
    scf.execute_region {
      cf.cond_br %flag, ^bb1(%buffer : memref<1xindex>), ^bb2
    ^bb1(%buffer_4: memref<1xindex>):  // pred: ^bb0
      affine.store %n_0, %buffer_4[symbol(%n_1)] : memref<1xindex>
      cf.br ^bb3
    ^bb2:  // pred: ^bb0
      affine.store %n, %buffer_3[symbol(%n_2)] : memref<1xindex>
      cf.br ^bb3
    ^bb3:  // 2 preds: ^bb1, ^bb2
      scf.yield
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(fold-memref-alias-ops)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
