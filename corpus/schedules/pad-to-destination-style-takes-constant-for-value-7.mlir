// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step1})
// expected: 2 2 2 2 2345 2 9223372036854775793 29 18 9 17 16 23 13 14 9 19 15 6 72 30 6 10 45 46 -15 16 16 16 -15 -15 -15 -15 -15 -15 -15 -15 -15 -15 -15 -15 -3 -15 -15 -15 32 -15 -15 -15 63 -15 -15 -15 45 -15 -15 -15 78 -15 -15 -15 39 -15 -15 -15 -4 -15 -15 -15 31 -15 -15 -15 -15 -15 -15 -15 -15 -15
// status: known
// pass: transform-interpreter
// kind: invalid-ir
// signature: compiler-crash/transform-interpreter/transform.structured.rewrite_in_destination_passing_style+arith.xori+effect-in-loop+extreme+linalg.copy+linalg.dot+linalg.generic+linalg.index+linalg.map+loop+loop-results+math+min-max+nest+step+tensor.concat+tensor.dim+tensor.generate+tensor.insert_slice+tensor.pad+tensor.rank+tensor.reshape+unsignedCmp
// variant of: pad-to-destination-style-takes-constant-for-value
// wrong on: 22
// found by: fuzzing
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f1(%x: i32, %x_0: i32, %x_1: i32, %x_2: i32, %n: index, %tensor: tensor<1x1x8xi32>, %n_3: index, %tensor_4: tensor<i32>, %tensor_5: tensor<8xi32>, %x_6: i32, %tensor_7: tensor<8x1xi32>, %n_8: index, %n_9: index, %n_10: index, %n_11: index, %tensor_12: tensor<6xi32>, %tensor_13: tensor<6xi16>, %tensor_14: tensor<3xi32>) -> (tensor<3xi32>, index, tensor<8xi32>, tensor<8xi32>, tensor<8xi32>, tensor<48x1xi32>) {
    %c6148914691236517205 = arith.constant 6148914691236517205 : index
    %c6148914691236517202 = arith.constant 6148914691236517202 : index
    %c-8 = arith.constant -8 : index
    %c-1 = arith.constant -1 : index
    %c0_i32 = arith.constant 0 : i32
    %c1844674407370955160 = arith.constant 1844674407370955160 : index
    %c12 = arith.constant 12 : index
    %c1 = arith.constant 1 : index
    %c48 = arith.constant 48 : index
    %c1_i32 = arith.constant 1 : i32
    %c2_i64 = arith.constant 2 : i64
    %c9223372036854775806_i64 = arith.constant 9223372036854775806 : i64
    %c9223372036854775805_i64 = arith.constant 9223372036854775805 : i64
    %c14_i32 = arith.constant 14 : i32
    %c4 = arith.constant 4 : index
    %c6 = arith.constant 6 : index
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c16_i32 = arith.constant 16 : i32
    %from_elements = tensor.from_elements %c16_i32, %x_2, %x_2 : tensor<1x1x3xi32>
    %cast = tensor.cast %from_elements : tensor<1x1x3xi32> to tensor<?x?x?xi32>
    %dim = tensor.dim %cast, %c2 : tensor<?x?x?xi32>
    %dim_15 = tensor.dim %cast, %c0 : tensor<?x?x?xi32>
    %from_elements_16 = tensor.from_elements %dim, %dim_15, %n : tensor<3xindex>
    %reshape = tensor.reshape %cast(%from_elements_16) : (tensor<?x?x?xi32>, tensor<3xindex>) -> tensor<?x1x1xi32>
    %empty = tensor.empty() : tensor<1x1x8xi32>
    %map = linalg.map ins(%tensor, %tensor : tensor<1x1x8xi32>, tensor<1x1x8xi32>) outs(%empty : tensor<1x1x8xi32>)
      (%in: i32, %in_33: i32, %init: i32) {
        %difference_34 = arith.subi %in_33, %in : i32
        linalg.yield %difference_34 : i32
      }
    %cast_17 = tensor.cast %map : tensor<1x1x8xi32> to tensor<1x1x8xi32>
    %from_elements_18 = tensor.from_elements %n_3 : tensor<1xindex>
    %reshape_19 = tensor.reshape %cast_17(%from_elements_18) : (tensor<1x1x8xi32>, tensor<1xindex>) -> tensor<8xi32>
    %empty_20 = tensor.empty(%c6) : tensor<11x?xi32>
    %filled = linalg.fill ins(%x_2 : i32) outs(%empty_20 : tensor<11x?xi32>) -> tensor<11x?xi32>
    %cast_21 = tensor.cast %filled : tensor<11x?xi32> to tensor<?x6xi32>
    %cast_22 = tensor.cast %tensor_5 : tensor<8xi32> to tensor<8xi32>
    %from_elements_23 = tensor.from_elements %x_1, %x_1, %x_1, %x : tensor<4xi32>
    %from_elements_24 = tensor.from_elements %c4 : tensor<1xindex>
    %reshape_25 = tensor.reshape %from_elements_23(%from_elements_24) : (tensor<4xi32>, tensor<1xindex>) -> tensor<4xi32>
    %insert_slice = tensor.insert_slice %reshape_25 into %cast_22[3] [4] [1] : tensor<4xi32> into tensor<8xi32>
    %concat = tensor.concat dim(0) %insert_slice : (tensor<8xi32>) -> tensor<8xi32>
    %result = scf.for %i = %x_6 to %c14_i32 step %x_0 iter_args(%carried = %concat) -> (tensor<8xi32>)  : i32 {
      %result_33 = scf.for %j = %c9223372036854775805_i64 to %c9223372036854775806_i64 step %c2_i64 iter_args(%carried_36 = %c16_i32) -> (i32)  : i64 {
        %generic = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%concat : tensor<8xi32>) outs(%carried : tensor<8xi32>) {
        ^bb0(%in: i32, %out: i32):
          %minui = arith.minui %in, %out : i32
          linalg.yield %minui : i32
        } -> tensor<8xi32>
        scf.yield %x_6 : i32
      }
      %sum = arith.addi %i, %result_33 : i32
      %element_34 = tensor.extract %cast_21[%n, %n] : tensor<?x6xi32>
      %difference_35 = arith.subi %x_2, %c1_i32 overflow<nsw, nuw> : i32
      scf.yield %carried : tensor<8xi32>
    }
    %element = tensor.extract %result[%n] : tensor<8xi32>
    %product = arith.muli %element, %element : i32
    %cst = arith.constant dense<0> : tensor<8x9xi32>
    %pad = tensor.pad %tensor_7 low[2, %c2] high[2, 1] {
    ^bb0(%n_33: index, %n_34: index):
      tensor.yield %x : i32
    } : tensor<8x1xi32> to tensor<12x?xi32>
    %cast_26 = tensor.cast %pad : tensor<12x?xi32> to tensor<?x4xi32>
    %from_elements_27 = tensor.from_elements %c48, %c1 : tensor<2xindex>
    %reshape_28 = tensor.reshape %cast_26(%from_elements_27) : (tensor<?x4xi32>, tensor<2xindex>) -> tensor<48x1xi32>
    %map_29 = linalg.map ins(%result : tensor<8xi32>) outs(%reshape_19 : tensor<8xi32>)
      (%in: i32, %init: i32) {
        %ctlz = math.ctlz %in : i32
        %index = linalg.index 0 : index
        %product_33 = arith.muli %c12, %c1 : index
        %difference_34 = arith.subi %n_8, %product_33 : index
        %cast_35 = arith.index_cast %difference_34 : index to i32
        %sum = arith.addi %x_2, %cast_35 : i32
        %cast_36 = arith.index_cast %index : index to i32
        %sum_37 = arith.addi %sum, %cast_36 : i32
        %xori = arith.xori %sum_37, %ctlz : i32
        linalg.yield %xori : i32
      }
    %cst_30 = arith.constant dense<[9, 19, 15, 6, 72, 30, 6, 10]> : tensor<8xi32>
    %alloc_tensor = bufferization.alloc_tensor() copy(%cst_30) : tensor<8xi32>
    %result_31:3 = scf.for %i = %n_9 to %c1844674407370955160 step %n_10 iter_args(%carried = %insert_slice, %carried_33 = %alloc_tensor, %carried_34 = %map_29) -> (tensor<8xi32>, tensor<8xi32>, tensor<8xi32>) {
      %generate = tensor.generate  {
      ^bb0(%n_40: index):
        %cast_41 = arith.index_cast %n_40 : index to i32
        %product_42 = arith.muli %x_1, %c1_i32 overflow<nsw, nuw> : i32
        %product_43 = arith.muli %cast_41, %c0_i32 overflow<nsw, nuw> : i32
        %difference_44 = arith.subi %product_43, %product_42 : i32
        tensor.yield %difference_44 : i32
      } : tensor<8xi32>
      %cast_35 = tensor.cast %generate : tensor<8xi32> to tensor<*xi32>
      %rank = tensor.rank %cast_35 : tensor<*xi32>
      %cast_36 = tensor.cast %cast_35 : tensor<*xi32> to tensor<8xi32>
      %pad_37 = tensor.pad %cast_36 low[0] high[%c0] {
      ^bb0(%n_40: index):
        tensor.yield %product : i32
      } : tensor<8xi32> to tensor<?xi32>
      %difference_38 = arith.subi %element, %element : i32
      %copy = linalg.copy ins(%pad_37 : tensor<?xi32>) outs(%cast_36 : tensor<8xi32>) -> tensor<8xi32>
      %difference_39 = arith.subi %c-1, %c-8 : index
      scf.yield %carried, %carried_33, %carried_34 : tensor<8xi32>, tensor<8xi32>, tensor<8xi32>
    }
    scf.for unsigned %i = %c0 to %c6148914691236517202 step %c6148914691236517205 {
    }
    %difference = arith.subi %n_9, %n_11 overflow<nuw> : index
    %dot = linalg.dot ins(%tensor_13, %tensor_13 : tensor<6xi16>, tensor<6xi16>) outs(%tensor_4 : tensor<i32>) -> tensor<i32>
    %insert_slice_32 = tensor.insert_slice %dot into %tensor_14[%n] [1] [1] : tensor<i32> into tensor<3xi32>
    return %insert_slice_32, %difference, %result_31#2, %result_31#1, %result_31#0, %reshape_28 : tensor<3xi32>, index, tensor<8xi32>, tensor<8xi32>, tensor<8xi32>, tensor<48x1xi32>
  }
  memref.global "private" @input0 : memref<i32> = dense<2>
  func.func @main() {
    %c48 = arith.constant 48 : index
    %c3 = arith.constant 3 : index
    %c0 = arith.constant 0 : index
    %c15 = arith.constant 15 : index
    %c3689348814741910323 = arith.constant 3689348814741910323 : index
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %c17 = arith.constant 17 : index
    %c0_i32 = arith.constant 0 : i32
    %c8 = arith.constant 8 : index
    %c1 = arith.constant 1 : index
    %c16_i32 = arith.constant 16 : i32
    %c2_i32 = arith.constant 2 : i32
    %c-15_i32 = arith.constant -15 : i32
    %buffer = memref.get_global @input0 : memref<i32>
    %element = memref.load %buffer[] : memref<i32>
    %empty = tensor.empty() : tensor<1x1x8xi32>
    %filled = linalg.fill ins(%element : i32) outs(%empty : tensor<1x1x8xi32>) -> tensor<1x1x8xi32>
    %cst = arith.constant dense<78> : tensor<i32>
    %alloc_tensor = bufferization.alloc_tensor() copy(%cst) : tensor<i32>
    %cst_0 = arith.constant dense<[45, 46, -15, 16, 30, -6, 79, -15]> : tensor<8xi32>
    %alloc_tensor_1 = bufferization.alloc_tensor() copy(%cst_0) : tensor<8xi32>
    %cst_2 = arith.constant dense<[[-3], [32], [63], [45], [78], [39], [-4], [31]]> : tensor<8x1xi32>
    %alloc_tensor_3 = bufferization.alloc_tensor() copy(%cst_2) : tensor<8x1xi32>
    %cst_4 = arith.constant dense<[-2, 71, 33, -8, 40, 7]> : tensor<6xi32>
    %cst_5 = arith.constant dense<[15, 2, -18, -7, 33, 24]> : tensor<6xi16>
    %alloc_tensor_6 = bufferization.alloc_tensor() copy(%cst_5) : tensor<6xi16>
    %from_elements = tensor.from_elements %element, %element, %element : tensor<3xi32>
    %result:6 = call @f1(%c-15_i32, %c2_i32, %c16_i32, %element, %c1, %filled, %c8, %alloc_tensor, %alloc_tensor_1, %c0_i32, %alloc_tensor_3, %c17, %c-9223372036854775808, %c3689348814741910323, %c15, %cst_4, %alloc_tensor_6, %from_elements) : (i32, i32, i32, i32, index, tensor<1x1x8xi32>, index, tensor<i32>, tensor<8xi32>, i32, tensor<8x1xi32>, index, index, index, index, tensor<6xi32>, tensor<6xi16>, tensor<3xi32>) -> (tensor<3xi32>, index, tensor<8xi32>, tensor<8xi32>, tensor<8xi32>, tensor<48x1xi32>)
    scf.for %i = %c0 to %c3 step %c1 {
      %element_7 = tensor.extract %from_elements[%i] : tensor<3xi32>
      vector.print %element_7 : i32
    }
    scf.for %i = %c0 to %c3 step %c1 {
      %element_7 = tensor.extract %result#0[%i] : tensor<3xi32>
      vector.print %element_7 : i32
    }
    vector.print %result#1 : index
    scf.for %i = %c0 to %c8 step %c1 {
      %element_7 = tensor.extract %result#2[%i] : tensor<8xi32>
      vector.print %element_7 : i32
    }
    scf.for %i = %c0 to %c8 step %c1 {
      %element_7 = tensor.extract %result#3[%i] : tensor<8xi32>
      vector.print %element_7 : i32
    }
    scf.for %i = %c0 to %c8 step %c1 {
      %element_7 = tensor.extract %result#4[%i] : tensor<8xi32>
      vector.print %element_7 : i32
    }
    scf.for %i = %c0 to %c48 step %c1 {
      %element_7 = tensor.extract %result#5[%i, %c0] : tensor<48x1xi32>
      vector.print %element_7 : i32
    }
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step1(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1:2 = transform.split_handle %0 {fail_on_payload_too_small = false} : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      %2 = transform.structured.rewrite_in_destination_passing_style %1#1 : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter{entry-point=step1})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1",
      schedule_seed: "2465"
    }
  }
#-}
