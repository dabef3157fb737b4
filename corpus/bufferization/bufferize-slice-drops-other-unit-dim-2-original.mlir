// corpus format: 1
// passes: builtin.module(linalg-morph-ops{named-to-category=false named-to-generic=true})
// expected: 14 14 14 14 79 79 14 14 14 14 14 14 79 79 14 14 14 14 14 14 79 79 14 14 14 14 14 14 79 79 14 14 56 35 34 -17 51 17 46 22 21 44 17 61 69 43 29 20 79 40 -12 28 -9 -7 60 47 -8 18 -20 74 68 17 24 25 65 -2 -8 64 28 7 4 -19 79 0 66 72 6 4 33 3 38 -1 12 57 17 23 46 -20 30 7 38 -15 -15 56 42 14 14 14 14 79 79 14 14 14 14 14 14 79 79 14 -1733072837 14 14 14 14 79 79 14 14 14 14 14 14 79 79 14 14
// status: known
// pass: expand-strided-metadata
// kind: invalid-ir
// signature: invalid-ir/expand-strided-metadata/SubviewFolder/wrong-type+layout+memref.subview+rank-reducing
// variant of: bufferize-slice-drops-other-unit-dim
// wrong on: 22
// found by: fuzzing
#map = affine_map<(d0, d1) -> (d1, d0)>
#map1 = affine_map<(d0) -> (d0)>
#map2 = affine_map<(d0) -> (0)>
#map3 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map4 = affine_map<(d0, d1, d2) -> (d0, d1)>
#map5 = affine_map<(d0, d1, d2) -> (d2, d0)>
#map6 = affine_map<(d0, d1, d2, d3) -> (d3, d0, d2)>
#map7 = affine_map<(d0, d1, d2, d3) -> (d1, d3, d0)>
#map8 = affine_map<(d0, d1, d2, d3) -> (d3, d2, d1)>
module {
  func.func private @f0(%arg0: i32, %arg1: i32, %arg2: tensor<3x3xi32>, %arg3: tensor<1x3x3xi32>, %arg4: tensor<2x4x4xi32>, %arg5: tensor<4x2x4xi32>, %arg6: tensor<2x4x1xi32>) -> (tensor<8x4x1xi32>, tensor<3x6x3xi32>, index, i32, i32, tensor<1x1x1x3x1x3xi32>, tensor<8x4x1xi32>) {
    %c12_i32 = arith.constant 12 : i32
    %c12 = arith.constant 12 : index
    %c9 = arith.constant 9 : index
    %c8 = arith.constant 8 : index
    %c4 = arith.constant 4 : index
    %c65535_i32 = arith.constant 65535 : i32
    %c2 = arith.constant 2 : index
    %c1_i32 = arith.constant 1 : i32
    %c-1_i32 = arith.constant -1 : i32
    %c6_i32 = arith.constant 6 : i32
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %c-2147483648_i32 = arith.constant -2147483648 : i32
    %c9_i32 = arith.constant 9 : i32
    %c-4_i32 = arith.constant -4 : i32
    %c17_i32 = arith.constant 17 : i32
    %c0 = arith.constant 0 : index
    %c4_i32 = arith.constant 4 : i32
    %c7_i32 = arith.constant 7 : i32
    %c-3_i32 = arith.constant -3 : i32
    %broadcasted = linalg.broadcast ins(%arg2 : tensor<3x3xi32>) outs(%arg3 : tensor<1x3x3xi32>) dimensions = [0] 
    %expanded = tensor.expand_shape %broadcasted [[0, 1], [2, 3, 4], [5]] output_shape [1, 1, 1, 3, 1, 3] : tensor<1x3x3xi32> into tensor<1x1x1x3x1x3xi32>
    %extracted_slice = tensor.extract_slice %arg2[0, 0] [1, 3] [1, 1] : tensor<3x3xi32> to tensor<3xi32>
    %cst = arith.constant dense<[[-7, 25, 5]]> : tensor<1x3xi32>
    %0:3 = scf.while (%arg7 = %arg1, %arg8 = %arg1, %arg9 = %c-3_i32) : (i32, i32, i32) -> (i32, i32, i32) {
      %5 = arith.cmpi slt, %arg9, %c7_i32 : i32
      scf.condition(%5) %arg7, %arg8, %arg9 : i32, i32, i32
    } do {
    ^bb0(%arg7: i32, %arg8: i32, %arg9: i32):
      %extracted_slice_3 = tensor.extract_slice %extracted_slice[0] [2] [2] : tensor<3xi32> to tensor<2xi32>
      %extracted_slice_4 = tensor.extract_slice %extracted_slice_3[%c0] [2] [1] : tensor<2xi32> to tensor<2xi32>
      %5 = tensor.empty() : tensor<3x3xi32>
      %6 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel"]} outs(%5 : tensor<3x3xi32>) {
      ^bb0(%out: i32):
        %10 = linalg.index 1 : index
        %11 = arith.addi %c-4_i32, %c17_i32 : i32
        %12 = arith.floordivsi %c9_i32, %c-2147483648_i32 : i32
        %13 = arith.xori %c7_i32, %12 : i32
        %14 = arith.xori %13, %11 : i32
        %15 = arith.index_cast %10 : index to i32
        %16 = arith.xori %14, %15 : i32
        linalg.yield %16 : i32
      } -> tensor<3x3xi32>
      %concat_5 = tensor.concat dim(0) %6, %6, %cst : (tensor<3x3xi32>, tensor<3x3xi32>, tensor<1x3xi32>) -> tensor<7x3xi32>
      %concat_6 = tensor.concat dim(1) %concat_5, %concat_5, %concat_5 : (tensor<7x3xi32>, tensor<7x3xi32>, tensor<7x3xi32>) -> tensor<7x9xi32>
      %from_elements_7 = tensor.from_elements %arg9, %arg9, %arg8, %arg8 : tensor<2x2xi32>
      scf.for %arg10 = %c3 to %c1 step %c1 {
        %10 = bufferization.alloc_tensor() : tensor<1xi32>
        %11 = linalg.fill ins(%arg8 : i32) outs(%10 : tensor<1xi32>) -> tensor<1xi32>
        %12 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel"]} ins(%extracted_slice_4, %11 : tensor<2xi32>, tensor<1xi32>) outs(%extracted_slice_4 : tensor<2xi32>) {
        ^bb0(%in: i32, %in_11: i32, %out: i32):
          %15 = arith.minui %out, %in_11 : i32
          %16 = arith.index_cast %out : i32 to index
          %17 = arith.remui %16, %c3 : index
          %extracted_12 = tensor.extract %6[%17, %17] : tensor<3x3xi32>
          %18 = arith.muli %c6_i32, %15 : i32
          %19 = arith.xori %18, %c-1_i32 : i32
          %20 = arith.xori %19, %extracted_12 : i32
          linalg.yield %20 : i32
        } -> tensor<2xi32>
        %13 = arith.subi %c1_i32, %arg7 : i32
        %14 = scf.forall (%arg11) = (2) to (3) step (3) shared_outs(%arg12 = %12) -> (tensor<2xi32>) {
          %15 = arith.subi %arg11, %c2 : index
          %extracted_slice_11 = tensor.extract_slice %arg12[%15] [2] [1] : tensor<2xi32> to tensor<2xi32>
          %extracted_12 = tensor.extract %extracted_slice_11[%c1] : tensor<2xi32>
          %16 = arith.xori %arg7, %extracted_12 : i32
          %17 = linalg.fill ins(%16 : i32) outs(%extracted_slice_11 : tensor<2xi32>) -> tensor<2xi32>
          %18 = linalg.generic {indexing_maps = [#map3, #map4, #map5], iterator_types = ["parallel", "reduction", "parallel"]} ins(%from_elements_7, %from_elements_7 : tensor<2x2xi32>, tensor<2x2xi32>) outs(%from_elements_7 : tensor<2x2xi32>) {
          ^bb0(%in: i32, %in_16: i32, %out: i32):
            %23 = arith.muli %in, %in_16 : i32
            %24 = arith.maxsi %out, %23 : i32
            linalg.yield %24 : i32
          } -> tensor<2x2xi32>
          %19 = arith.index_cast %13 : i32 to index
          %20 = arith.andi %19, %c1 : index
          %extracted_13 = tensor.extract %18[%20, %20] : tensor<2x2xi32>
          %21 = arith.xori %c65535_i32, %extracted_13 : i32
          %extracted_14 = tensor.extract %17[%c1] : tensor<2xi32>
          %22 = arith.xori %21, %extracted_14 : i32
          %inserted = tensor.insert %22 into %18[%20, %20] : tensor<2x2xi32>
          %cst_15 = arith.constant dense<[0, 38]> : tensor<2xi32>
          scf.forall.in_parallel {
            tensor.parallel_insert_slice %cst_15 into %arg12[%15] [2] [1] : tensor<2xi32> into tensor<2xi32>
          }
        }
      }
      %inserted_slice_8 = tensor.insert_slice %extracted_slice_4 into %extracted_slice_3[%c0] [2] [1] : tensor<2xi32> into tensor<2xi32>
      %extracted_9 = tensor.extract %inserted_slice_8[%c1] : tensor<2xi32>
      %7 = arith.xori %arg7, %extracted_9 : i32
      %extracted_10 = tensor.extract %concat_6[%c4, %c8] : tensor<7x9xi32>
      %8 = arith.xori %7, %extracted_10 : i32
      %9 = arith.addi %arg9, %c4_i32 : i32
      scf.yield %8, %8, %9 : i32, i32, i32
    }
    %dim = tensor.dim %arg3, %c1 : tensor<1x3x3xi32>
    %1 = arith.index_cast %0#0 : i32 to index
    %2 = arith.remui %1, %c3 : index
    %extracted = tensor.extract %arg3[%c0, %2, %2] : tensor<1x3x3xi32>
    %cst_0 = arith.constant dense<[[[56, 35, 34], [-17, 51, 17], [46, 22, 21], [44, 17, 61], [69, 43, 29], [20, 79, 40]], [[-12, 28, -9], [-7, 60, 47], [-8, 18, -20], [74, 68, 17], [24, 25, 65], [-2, -8, 64]], [[34, 29, 46], [21, 20, 7], [41, 57, -2], [4, 33, 3], [38, -1, 12], [57, 17, 23]]]> : tensor<3x6x3xi32>
    %inserted_slice = tensor.insert_slice %arg3 into %cst_0[2, 0, 0] [1, 3, 3] [1, 1, 1] : tensor<1x3x3xi32> into tensor<3x6x3xi32>
    %3 = linalg.generic {indexing_maps = [#map6, #map7, #map8], iterator_types = ["reduction", "parallel", "parallel", "parallel"]} ins(%arg4, %arg5 : tensor<2x4x4xi32>, tensor<4x2x4xi32>) outs(%arg4 : tensor<2x4x4xi32>) {
    ^bb0(%in: i32, %in_3: i32, %out: i32):
      %5 = arith.muli %in_3, %in : i32
      %6 = math.absi %5 : i32
      %7 = arith.addi %out, %6 : i32
      linalg.yield %7 : i32
    } -> tensor<2x4x4xi32>
    %from_elements = tensor.from_elements %extracted, %extracted : tensor<1x2xi32>
    %inserted_slice_1 = tensor.insert_slice %from_elements into %arg6[1, 0, 0] [1, 2, 1] [1, 1, 1] : tensor<1x2xi32> into tensor<2x4x1xi32>
    %concat = tensor.concat dim(0) %inserted_slice_1, %inserted_slice_1 : (tensor<2x4x1xi32>, tensor<2x4x1xi32>) -> tensor<4x4x1xi32>
    %concat_2 = tensor.concat dim(0) %concat, %concat : (tensor<4x4x1xi32>, tensor<4x4x1xi32>) -> tensor<8x4x1xi32>
    %4 = scf.for %arg7 = %c9 to %c12 step %c1 iter_args(%arg8 = %concat_2) -> (tensor<8x4x1xi32>) {
      %cast = tensor.cast %arg8 : tensor<8x4x1xi32> to tensor<?x?x1xi32>
      %cast_3 = tensor.cast %cast : tensor<?x?x1xi32> to tensor<?x?x?xi32>
      %dim_4 = tensor.dim %cast_3, %c2 : tensor<?x?x?xi32>
      %5 = arith.cmpi uge, %c12_i32, %c12_i32 : i32
      %6 = arith.select %5, %3, %arg4 : tensor<2x4x4xi32>
      scf.yield %concat_2 : tensor<8x4x1xi32>
    }
    return %4, %inserted_slice, %dim, %0#1, %0#2, %expanded, %4 : tensor<8x4x1xi32>, tensor<3x6x3xi32>, index, i32, i32, tensor<1x1x1x3x1x3xi32>, tensor<8x4x1xi32>
  }
  func.func @main() {
    %c6 = arith.constant 6 : index
    %c3 = arith.constant 3 : index
    %c4 = arith.constant 4 : index
    %c1 = arith.constant 1 : index
    %c8 = arith.constant 8 : index
    %c0 = arith.constant 0 : index
    %c14_i32 = arith.constant 14 : i32
    %c1733072859_i32 = arith.constant 1733072859 : i32
    %c2147483647_i32 = arith.constant 2147483647 : i32
    %cst = arith.constant dense<[[46, -20, 30], [7, 38, -15], [-15, 56, 42]]> : tensor<3x3xi32>
    %cst_0 = arith.constant dense<[[[28, 7, 4], [-19, 79, 0], [66, 72, 6]]]> : tensor<1x3x3xi32>
    %cst_1 = arith.constant dense<[[[41, -7, 5, 59], [52, 37, 59, -9], [-9, 68, 65, -12], [68, 5, 59, 55]], [[0, -12, 49, -3], [39, 11, 43, -8], [18, 64, -8, 16], [28, 56, -6, 43]]]> : tensor<2x4x4xi32>
    %0 = bufferization.alloc_tensor() copy(%cst_1) : tensor<2x4x4xi32>
    %cst_2 = arith.constant dense<-187273119> : tensor<4x2x4xi32>
    %1 = bufferization.alloc_tensor() copy(%cst_2) : tensor<4x2x4xi32>
    %2 = tensor.empty() : tensor<2x4x1xi32>
    %3 = linalg.fill ins(%c14_i32 : i32) outs(%2 : tensor<2x4x1xi32>) -> tensor<2x4x1xi32>
    %4:7 = call @f0(%c2147483647_i32, %c1733072859_i32, %cst, %cst_0, %0, %1, %3) : (i32, i32, tensor<3x3xi32>, tensor<1x3x3xi32>, tensor<2x4x4xi32>, tensor<4x2x4xi32>, tensor<2x4x1xi32>) -> (tensor<8x4x1xi32>, tensor<3x6x3xi32>, index, i32, i32, tensor<1x1x1x3x1x3xi32>, tensor<8x4x1xi32>)
    %5 = arith.xori %4#3, %4#4 : i32
    %6 = arith.index_cast %4#2 : index to i32
    %7 = arith.addi %5, %6 : i32
    %inserted = tensor.insert %7 into %4#6[%4#2, %4#2, %c0] : tensor<8x4x1xi32>
    scf.for %arg0 = %c0 to %c8 step %c1 {
      scf.for %arg1 = %c0 to %c4 step %c1 {
        %extracted = tensor.extract %4#0[%arg0, %arg1, %c0] : tensor<8x4x1xi32>
        vector.print %extracted : i32
      }
    }
    scf.for %arg0 = %c0 to %c3 step %c1 {
      scf.for %arg1 = %c0 to %c6 step %c1 {
        scf.for %arg2 = %c0 to %c3 step %c1 {
          %extracted = tensor.extract %4#1[%arg0, %arg1, %arg2] : tensor<3x6x3xi32>
          vector.print %extracted : i32
        }
      }
    }
    scf.for %arg0 = %c0 to %c3 step %c1 {
      scf.for %arg1 = %c0 to %c3 step %c1 {
        %extracted = tensor.extract %4#5[%c0, %c0, %c0, %arg0, %c0, %arg1] : tensor<1x1x1x3x1x3xi32>
        vector.print %extracted : i32
      }
    }
    scf.for %arg0 = %c0 to %c8 step %c1 {
      scf.for %arg1 = %c0 to %c4 step %c1 {
        %extracted = tensor.extract %inserted[%arg0, %arg1, %c0] : tensor<8x4x1xi32>
        vector.print %extracted : i32
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(linalg-morph-ops{named-to-category=false named-to-generic=true})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1",
      schedule_seed: "3348",
      route: "2477"
    }
  }
#-}
