module {
  func.func private @recursive2(%n: index, %tensor: tensor<4x4xi16>) -> tensor<4x4xi16> {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %condition = arith.cmpi sgt, %n, %c0 : index
    %result = scf.if %condition -> (tensor<4x4xi16>) {
      %difference = arith.subi %n, %c1 : index
      %result_0 = func.call @recursive2(%difference, %tensor) : (index, tensor<4x4xi16>) -> tensor<4x4xi16>
      scf.yield %result_0 : tensor<4x4xi16>
    } else {
      scf.yield %tensor : tensor<4x4xi16>
    }
    return %result : tensor<4x4xi16>
  }
  func.func private @f0(%x: i16, %x_0: f32, %x_1: f32, %n: index, %n_2: index, %n_3: index, %buffer: memref<4x2xi16>, %x_4: i32, %n_5: index, %x_6: f32, %n_7: index, %n_8: index, %n_9: index, %n_10: index, %n_11: index) -> (tensor<5xi32>, index, index, index) {
    %cst = arith.constant dense<[[76, 65, 29, 13], [64, 57, 32, 55], [17, 62, 18, 66], [49, 13, 65, 11]]> : tensor<4x4xi16>
    %cst_12 = arith.constant dense<64> : tensor<5xi32>
    %c8 = arith.constant 8 : index
    %cst_13 = arith.constant 1.000000e+01 : f32
    %c-4 = arith.constant -4 : index
    %true = arith.constant true
    %c2_i32 = arith.constant 2 : i32
    %c0_i32 = arith.constant 0 : i32
    %c2 = arith.constant 2 : index
    %c9 = arith.constant 9 : index
    %c5 = arith.constant 5 : index
    %c0 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %c3 = arith.constant 3 : index
    %c1 = arith.constant 1 : index
    %c-7 = arith.constant -7 : index
    %c36 = arith.constant 36 : index
    %remui = arith.remui %n_11, %c36 : index
    %delinearize_index:2 = affine.delinearize_index %remui into (6) : index, index
    scf.for %i = %c-7 to %n step %c1 {
      scf.for %j = %c3 to %n_2 step %c4 {
        scf.for %k = %n_3 to %c4 step %c1 {
          affine.store %x, %buffer[1, 0] : memref<4x2xi16>
        }
      }
    }
    %cast = arith.index_cast %delinearize_index#0 : index to i32
    %result = scf.for %i = %c0 to %c3 step %c1 iter_args(%carried = %cst_12) -> (tensor<5xi32>) {
      %extract_slice = tensor.extract_slice %carried[0] [2] [1] : tensor<5xi32> to tensor<2xi32>
      %element_20 = tensor.extract %extract_slice[%c0] : tensor<2xi32>
      %insert = tensor.insert %element_20 into %extract_slice[%c0] : tensor<2xi32>
      %insert_slice = tensor.insert_slice %insert into %carried[0] [2] [1] : tensor<2xi32> into tensor<5xi32>
      scf.yield %insert_slice : tensor<5xi32>
    }
    cf.br ^bb1(%c5 : index)
  ^bb1(%n_14: index):  // 2 preds: ^bb0, ^bb2
    %condition = arith.cmpi slt, %n_14, %c9 : index
    cf.cond_br %condition, ^bb2, ^bb3
  ^bb2:  // pred: ^bb1
    %result_15 = call @recursive2(%c2, %cst) : (index, tensor<4x4xi16>) -> tensor<4x4xi16>
    %element = tensor.extract %result_15[%n_3, %n_3] : tensor<4x4xi16>
    %difference = arith.subi %x, %element : i16
    affine.store %difference, %buffer[3, 0] : memref<4x2xi16>
    %sum = arith.addi %n_14, %c1 : index
    cf.br ^bb1(%sum : index)
  ^bb3:  // pred: ^bb1
    cf.br ^bb4(%result, %c0_i32 : tensor<5xi32>, i32)
  ^bb4(%tensor: tensor<5xi32>, %x_16: i32):  // 2 preds: ^bb3, ^bb5
    cf.cond_br %true, ^bb5, ^bb5
  ^bb5:  // 2 preds: ^bb4, ^bb4
    %sum_17 = arith.addi %x_16, %c2_i32 : i32
    %condition_18 = arith.cmpi slt, %sum_17, %x_4 : i32
    cf.cond_br %condition_18, ^bb4(%tensor, %sum_17 : tensor<5xi32>, i32), ^bb6
  ^bb6:  // pred: ^bb5
    %result_19:2 = scf.for %i = %c-7 to %c-4 step %c1 iter_args(%carried = %c5, %carried_20 = %tensor) -> (index, tensor<5xi32>) {
      %empty = tensor.empty() : tensor<3x4x4xf32>
      %filled = linalg.fill ins(%x_1 : f32) outs(%empty : tensor<3x4x4xf32>) -> tensor<3x4x4xf32>
      %element_21 = tensor.extract %filled[%n_3, %n_3, %n_5] : tensor<3x4x4xf32>
      %sum_22 = arith.addf %element_21, %cst_13 : f32
      %insert = tensor.insert %sum_22 into %filled[%n_5, %c3, %n_5] : tensor<3x4x4xf32>
      %result_23:2 = scf.for %j = %n_3 to %c8 step %c2 iter_args(%carried_28 = %insert, %carried_29 = %carried_20) -> (tensor<3x4x4xf32>, tensor<5xi32>) {
        scf.yield %carried_28, %carried_29 : tensor<3x4x4xf32>, tensor<5xi32>
      }
      %insert_24 = tensor.insert %cast into %result_23#1[%c0] : tensor<5xi32>
      %element_25 = tensor.extract %insert_24[%n_3] : tensor<5xi32>
      %cast_26 = arith.index_cast %element_25 : i32 to index
      %sum_27 = arith.addi %carried, %cast_26 : index
      scf.yield %sum_27, %carried_20 : index, tensor<5xi32>
    }
    %divu = index.divu %n_8, %n
    vector.print %divu : index
    %ceildivs = index.ceildivs %n_9, %c2
    vector.print %ceildivs : index
    return %result_19#1, %result_19#0, %n_10, %n_10 : tensor<5xi32>, index, index, index
  }
  func.func @main() {
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %c9223372036854775807 = arith.constant 9223372036854775807 : index
    %c-9223372036854775807 = arith.constant -9223372036854775807 : index
    %cst = arith.constant -0.000000e+00 : f32
    %c7_i32 = arith.constant 7 : i32
    %c0 = arith.constant 0 : index
    %c17 = arith.constant 17 : index
    %c-5 = arith.constant -5 : index
    %cst_0 = arith.constant 0xCB59B7FC : f32
    %cst_1 = arith.constant 1.100000e+01 : f32
    %c32767_i16 = arith.constant 32767 : i16
    %c32767 = arith.constant 32767 : index
    %buffer = memref.alloca() : memref<4x2xi16>
    %result:4 = call @f0(%c32767_i16, %cst_1, %cst_0, %c-5, %c17, %c0, %buffer, %c7_i32, %c0, %cst, %c-9223372036854775807, %c9223372036854775807, %c-9223372036854775808, %c9223372036854775807, %c32767) : (i16, f32, f32, index, index, index, memref<4x2xi16>, i32, index, f32, index, index, index, index, index) -> (tensor<5xi32>, index, index, index)
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(inline)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
