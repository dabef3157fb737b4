// corpus format: 1
// passes: builtin.module(int-range-optimizations)
// status: known
// pass: int-range-optimizations
// kind: out-of-bounds
// signature: miscompile/int-range-optimizations/MaterializeKnownConstantValues/func.func
// intermittent: yes
// variant of: int-range-reads-stale-state
// wrong on: 22
// found by: fuzzing
module {
  func.func @f9(%n: index, %buffer: memref<1xindex>, %buffer_0: memref<1xindex>, %n_1: index, %n_2: index, %n_3: index) {
    %c0_i8 = arith.constant 0 : i8
    cf.switch %c0_i8 : i8, [
      default: ^bb1(%n_1 : index),
      7: ^bb2,
      55: ^bb3
    ]
  ^bb1(%n_4: index):  // pred: ^bb0
    memref.store %n_4, %buffer_0[%n_1] : memref<1xindex>
    cf.br ^bb4(%n, %n : index, index)
  ^bb2:  // pred: ^bb0
    memref.store %n_1, %buffer[%n_2] : memref<1xindex>
    cf.br ^bb4(%n, %n_3 : index, index)
  ^bb3:  // pred: ^bb0
    return
  ^bb4(%n_5: index, %n_6: index):  // 2 preds: ^bb1, ^bb2
    return
  }
  func.func private @f5() {
    %buffer = memref.alloca() : memref<1xindex>
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    cf.br ^bb1(%c1 : index)
  ^bb1(%n: index):  // pred: ^bb0
    call @f9(%c1, %buffer, %buffer, %c0, %c0, %c1) : (index, memref<1xindex>, memref<1xindex>, index, index, index) -> ()
    return
  }
  func.func @main() {
    call @f5() : () -> ()
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(int-range-optimizations)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
