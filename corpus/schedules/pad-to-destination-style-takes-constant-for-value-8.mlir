// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step2})
// expected: 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 2 3 4 5 0 0 0 0 4 5 0 0 0 0 4 5 0 0 0 0 4 5 0 0 0 0 4 5 0 1 2 3 4 5
// status: known
// pass: transform-interpreter
// kind: invalid-ir
// signature: compiler-crash/transform-interpreter/transform.structured.rewrite_in_destination_passing_style+bufferization.to_tensor+effect-in-loop+loop+nest+tensor.collapse_shape+tensor.extract_slice+tensor.insert_slice+tensor.pad
// variant of: pad-to-destination-style-takes-constant-for-value
// wrong on: 22
// found by: fuzzing
module {
  memref.global "private" constant @table3 : memref<4x3xindex> = dense<0>
  memref.global "private" constant @table2 : memref<3x6x3xi32> = dense<0>
  memref.global "private" @input1 : memref<index> = dense<0>
  memref.global "private" constant @table0 : memref<3x3xi32> = dense<0>
  func.func @main() {
    %c4 = arith.constant 4 : index
    %c3 = arith.constant 3 : index
    %c18 = arith.constant 18 : index
    %c9 = arith.constant 9 : index
    %c6 = arith.constant 6 : index
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %buffer = memref.alloca() : memref<3x3xi32>
    %buffer_0 = memref.get_global @table0 : memref<3x3xi32>
    memref.copy %buffer_0, %buffer : memref<3x3xi32> to memref<3x3xi32>
    %to_tensor = bufferization.to_tensor %buffer restrict writable : memref<3x3xi32> to tensor<3x3xi32>
    %buffer_1 = memref.get_global @input1 : memref<index>
    %element = memref.load %buffer_1[] : memref<index>
    %element_2 = tensor.extract %to_tensor[%element, %c2] : tensor<3x3xi32>
    %collapse_shape = tensor.collapse_shape %to_tensor [[0], [1]] : tensor<3x3xi32> into tensor<3x3xi32>
    %collapse_shape_3 = tensor.collapse_shape %collapse_shape [[0, 1]] : tensor<3x3xi32> into tensor<9xi32>
    %cast = tensor.cast %collapse_shape_3 : tensor<9xi32> to tensor<?xi32>
    %cast_4 = tensor.cast %cast : tensor<?xi32> to tensor<9xi32>
    %buffer_5 = memref.alloca() : memref<3x6x3xi32>
    %buffer_6 = memref.get_global @table2 : memref<3x6x3xi32>
    memref.copy %buffer_6, %buffer_5 : memref<3x6x3xi32> to memref<3x6x3xi32>
    %to_tensor_7 = bufferization.to_tensor %buffer_5 restrict writable : memref<3x6x3xi32> to tensor<3x6x3xi32>
    %insert_slice = tensor.insert_slice %to_tensor_7 into %to_tensor_7[0, %c0, 0] [3, 6, 3] [1, 1, 1] : tensor<3x6x3xi32> into tensor<3x6x3xi32>
    %collapse_shape_8 = tensor.collapse_shape %insert_slice [[0, 1], [2]] : tensor<3x6x3xi32> into tensor<18x3xi32>
    %insert_slice_9 = tensor.insert_slice %collapse_shape_8 into %collapse_shape_8[0, %c0] [18, 3] [1, 1] : tensor<18x3xi32> into tensor<18x3xi32>
    %buffer_10 = memref.alloca() : memref<4x3xindex>
    %buffer_11 = memref.get_global @table3 : memref<4x3xindex>
    memref.copy %buffer_11, %buffer_10 : memref<4x3xindex> to memref<4x3xindex>
    %to_tensor_12 = bufferization.to_tensor %buffer_10 restrict : memref<4x3xindex> to tensor<4x3xindex>
    %cst = arith.constant dense<[[24, -10, 31], [42, 68, 21], [12, 21, 37], [-13, 38, 40]]> : tensor<4x3xindex>
    %extract_slice = tensor.extract_slice %cst[0, 0] [4, 0] [1, 1] : tensor<4x3xindex> to tensor<4x0xindex>
    %insert_slice_13 = tensor.insert_slice %extract_slice into %to_tensor_12[0, 0] [4, 0] [1, 1] : tensor<4x0xindex> into tensor<4x3xindex>
    %cast_14 = tensor.cast %insert_slice_13 : tensor<4x3xindex> to tensor<4x?xindex>
    %pad = tensor.pad %cast_14 low[1, 1] high[1, 2] {
    ^bb0(%n: index, %n_17: index):
      tensor.yield %n_17 : index
    } {target} : tensor<4x?xindex> to tensor<6x?xindex>
    %insert_slice_15 = tensor.insert_slice %pad into %pad[0, 0] [6, %c6] [1, 1] : tensor<6x?xindex> into tensor<6x?xindex>
    %pad_16 = tensor.pad %cast_4 low[1] high[2] {
    ^bb0(%n: index):
      tensor.yield %element_2 : i32
    } : tensor<9xi32> to tensor<12xi32>
    %alloc_tensor = bufferization.alloc_tensor() copy(%pad_16) : tensor<12xi32>
    scf.for %i = %c0 to %c9 step %c1 {
      %element_17 = tensor.extract %collapse_shape_3[%i] : tensor<9xi32>
      vector.print %element_17 : i32
    }
    scf.for %i = %c0 to %c18 step %c1 {
      scf.for %j = %c0 to %c3 step %c1 {
        %element_17 = tensor.extract %insert_slice_9[%i, %j] : tensor<18x3xi32>
        vector.print %element_17 : i32
      }
    }
    scf.for %i = %c0 to %c4 step %c1 {
      scf.for %j = %c0 to %c3 step %c1 {
        %element_17 = tensor.extract %to_tensor_12[%i, %j] : tensor<4x3xindex>
        vector.print %element_17 : index
      }
    }
    scf.for %i = %c0 to %c6 step %c1 {
      scf.for %j = %c0 to %c6 step %c1 {
        %element_17 = tensor.extract %insert_slice_15[%i, %j] : tensor<6x?xindex>
        vector.print %element_17 : index
      }
    }
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step2(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.rewrite_in_destination_passing_style %0 : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter{entry-point=step2})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
