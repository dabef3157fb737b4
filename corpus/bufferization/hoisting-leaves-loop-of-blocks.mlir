// corpus format: 1
// passes: builtin.module(func.func(buffer-hoisting))
// expected: 1 0 0
// status: known
// pass: buffer-hoisting
// kind: wrong-result
// actual: 0 0 0
// signature: miscompile/buffer-hoisting/pass+branch
// wrong on: 17 19 20 21 22
// why: findPlacementBlock moves an allocation up to the dominator of all its aliases, and knows only loops that are ops. So it leaves a loop of blocks, whose iterations then share one buffer.
// on main: open
// found by: fuzzing
module {
  func.func @main() {
    %c3 = arith.constant 3 : index
    %c1_i32 = arith.constant 1 : i32
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    %buffer = memref.alloca() : memref<3x1xi32>
    cf.br ^bb1(%c0, %buffer, %buffer : index, memref<3x1xi32>, memref<3x1xi32>)
  ^bb1(%n: index, %buffer_0: memref<3x1xi32>, %buffer_1: memref<3x1xi32>):  // 2 preds: ^bb0, ^bb5
    %condition = arith.cmpi ult, %n, %c1 : index
    cf.cond_br %condition, ^bb2, ^bb6
  ^bb2:  // pred: ^bb1
    cf.br ^bb3(%c1, %buffer_1, %buffer_1 : index, memref<3x1xi32>, memref<3x1xi32>)
  ^bb3(%n_2: index, %buffer_3: memref<3x1xi32>, %buffer_4: memref<3x1xi32>):  // 2 preds: ^bb2, ^bb4
    %condition_5 = arith.cmpi ult, %n_2, %c3 : index
    cf.cond_br %condition_5, ^bb4, ^bb5
  ^bb4:  // pred: ^bb3
    memref.store %c1_i32, %buffer_4[%c0, %c0] : memref<3x1xi32>
    %buffer_6 = memref.alloc() : memref<3x1xi32>
    linalg.fill ins(%c0_i32 : i32) outs(%buffer_6 : memref<3x1xi32>)
    %sum = arith.addi %n_2, %c1 : index
    cf.br ^bb3(%sum, %buffer_4, %buffer_6 : index, memref<3x1xi32>, memref<3x1xi32>)
  ^bb5:  // pred: ^bb3
    cf.br ^bb1(%c1, %buffer_3, %buffer_4 : index, memref<3x1xi32>, memref<3x1xi32>)
  ^bb6:  // pred: ^bb1
    cf.br ^bb7(%c0 : index)
  ^bb7(%n_7: index):  // 2 preds: ^bb6, ^bb8
    %condition_8 = arith.cmpi slt, %n_7, %c3 : index
    cf.cond_br %condition_8, ^bb8, ^bb9
  ^bb8:  // pred: ^bb7
    %element = memref.load %buffer_0[%n_7, %c0] : memref<3x1xi32>
    vector.print %element : i32
    %sum_9 = arith.addi %n_7, %c1 : index
    cf.br ^bb7(%sum_9 : index)
  ^bb9:  // pred: ^bb7
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(buffer-hoisting))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
