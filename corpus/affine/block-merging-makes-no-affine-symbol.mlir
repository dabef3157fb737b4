// corpus format: 1
// passes: builtin.module(scf-for-loop-canonicalization)
// status: known
// pass: scf-for-loop-canonicalization
// kind: invalid-ir
// signature: invalid-ir/scf-for-loop-canonicalization/no-affine-dimension-or-symbol
// wrong on: 20 21 22
// why: Merging identical blocks passes their differences as block arguments, which are no valid affine symbols in a nested region.
// on main: open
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
      pipeline: "builtin.module(scf-for-loop-canonicalization)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
