// corpus format: 1
// passes: builtin.module(func.func(affine-data-copy-generate))
// expected: 1
// status: known
// pass: affine-data-copy-generate
// kind: wrong-result
// actual: 0
// signature: miscompile/affine-data-copy-generate/pass
// variant of: data-copy-writes-back-unfilled-buffer
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func private @f1(%buffer: memref<1xi32>) {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    cf.br ^bb1(%c0 : index)
  ^bb1(%n: index):  // 2 preds: ^bb0, ^bb2
    %condition = arith.cmpi slt, %n, %c1 : index
    cf.cond_br %condition, ^bb2, ^bb3
  ^bb2:  // pred: ^bb1
    %c1_i32 = arith.constant 1 : i32
    %c0_0 = arith.constant 0 : index
    %element = affine.load %buffer[0] : memref<1xi32>
    affine.store %element, %buffer[0] : memref<1xi32>
    memref.store %c1_i32, %buffer[%c0_0] : memref<1xi32>
    cf.br ^bb1(%c1 : index)
  ^bb3:  // pred: ^bb1
    return
  }
  func.func @main() {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c0_i32 = arith.constant 0 : i32
    %buffer = memref.alloca() : memref<1xi32>
    memref.store %c0_i32, %buffer[%c0] : memref<1xi32>
    call @f1(%buffer) : (memref<1xi32>) -> ()
    cf.br ^bb1(%c0 : index)
  ^bb1(%n: index):  // 2 preds: ^bb0, ^bb2
    %condition = arith.cmpi slt, %n, %c1 : index
    cf.cond_br %condition, ^bb2, ^bb3
  ^bb2:  // pred: ^bb1
    %element = affine.load %buffer[0] : memref<1xi32>
    vector.print %element : i32
    cf.br ^bb1(%c1 : index)
  ^bb3:  // pred: ^bb1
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
