// corpus format: 1
// passes: builtin.module(remove-dead-values)
// status: known
// pass: remove-dead-values
// kind: compiler-crash
// signature: compiler-crash/remove-dead-values/mlir::constantTripCount
// variant of: dead-values-nulls-unreachable-uses
// wrong on: 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %true = arith.constant true
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    %buffer = memref.alloca() : memref<2xi32>
    memref.store %c0_i32, %buffer[%c1] : memref<2xi32>
    cf.cond_br %true, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    cf.br ^bb4
  ^bb2:  // pred: ^bb0
    cf.br ^bb3
  ^bb3:  // 2 preds: ^bb2, ^bb3
    scf.for %i = %c0 to %c1 step %c1 {
      linalg.fill ins(%c0_i32 : i32) outs(%buffer : memref<2xi32>)
    }
    cf.br ^bb3
  ^bb4:  // 2 preds: ^bb1, ^bb4
    cf.br ^bb4
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(remove-dead-values)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
