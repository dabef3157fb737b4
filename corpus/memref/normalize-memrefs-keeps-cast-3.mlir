// corpus format: 1
// passes: builtin.module(normalize-memrefs)
// status: known
// pass: normalize-memrefs
// kind: undefined-behavior
// signature: miscompile/normalize-memrefs/arith.cmpi
// variant of: normalize-memrefs-keeps-cast
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func @f0(%x: i32, %x_0: i32) {
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %buffer = memref.alloc() : memref<4x4xi32>
    %subview = memref.subview %buffer[1, 0] [3, 4] [1, 1] : memref<4x4xi32> to memref<3x4xi32, strided<[4, 1], offset: 4>>
    cf.br ^bb1(%c0, %x_0, %subview : index, i32, memref<3x4xi32, strided<[4, 1], offset: 4>>)
  ^bb1(%n: index, %x_1: i32, %buffer_2: memref<3x4xi32, strided<[4, 1], offset: 4>>):  // 2 preds: ^bb0, ^bb5
    %condition = arith.cmpi slt, %n, %c1 : index
    cf.cond_br %condition, ^bb2, ^bb6
  ^bb2:  // pred: ^bb1
    cf.br ^bb3(%c1, %x_1, %buffer_2 : index, i32, memref<3x4xi32, strided<[4, 1], offset: 4>>)
  ^bb3(%n_3: index, %x_4: i32, %buffer_5: memref<3x4xi32, strided<[4, 1], offset: 4>>):  // 2 preds: ^bb2, ^bb4
    %condition_6 = arith.cmpi slt, %n_3, %c2 : index
    cf.cond_br %condition_6, ^bb4, ^bb5
  ^bb4:  // pred: ^bb3
    %cast = memref.cast %buffer_2 : memref<3x4xi32, strided<[4, 1], offset: 4>> to memref<*xi32>
    %cast_7 = memref.cast %cast : memref<*xi32> to memref<3x4xi32, strided<[4, 1], offset: 4>>
    cf.br ^bb3(%c2, %x, %buffer_5 : index, i32, memref<3x4xi32, strided<[4, 1], offset: 4>>)
  ^bb5:  // pred: ^bb3
    cf.br ^bb1(%c1, %x_4, %buffer_5 : index, i32, memref<3x4xi32, strided<[4, 1], offset: 4>>)
  ^bb6:  // pred: ^bb1
    return
  }
  func.func @main() {
    %c0_i32 = arith.constant 0 : i32
    call @f0(%c0_i32, %c0_i32) : (i32, i32) -> ()
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(normalize-memrefs)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
