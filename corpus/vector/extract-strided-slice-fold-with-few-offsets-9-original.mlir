// corpus format: 1
// passes: builtin.module(canonicalize{top-down=false})
// expected: 74 114 -16777216 ( 5 1 59 ) -16777216 4 4 4 4
// status: known
// pass: canonicalize
// kind: compiler-crash
// signature: compiler-crash/canonicalize/vector.extract_strided_slice
// intermittent: yes
// variant of: extract-strided-slice-fold-with-few-offsets
// wrong on: 21 22
// found by: fuzzing
#map = affine_map<(d0) -> (d0)>
module {
  memref.global "private" constant @table3 : memref<4x4xf32> = dense<[[1.000000e+01, 5.000000e+00, 2.700000e+01, 6.700000e+01], [6.200000e+01, -3.000000e+00, 2.400000e+01, 6.000000e+01], [7.100000e+01, 2.700000e+01, -3.000000e+00, -7.000000e+00], [6.700000e+01, -9.000000e+00, 5.100000e+01, 2.400000e+01]]>
  memref.global "private" constant @table2 : memref<1x4xf32> = dense<5.000000e+00>
  func.func @f1(%arg0: f32, %arg1: f32, %arg2: f32, %arg3: memref<1x4xf32>, %arg4: index, %arg5: index, %arg6: i1, %arg7: index, %arg8: index, %arg9: index, %arg10: index, %arg11: index) -> (f32, f32, f32, vector<3xf32>, f32) {
    %c13 = arith.constant 13 : index
    %c4 = arith.constant 4 : index
    %cst = arith.constant -1.000000e+00 : f32
    %c5 = arith.constant 5 : index
    %cst_0 = arith.constant 0xCB800000 : f32
    %c0 = arith.constant 0 : index
    %cst_1 = arith.constant dense<[-1.700000e+01, 1.000000e+00, 5.900000e+01]> : vector<3xf32>
    %0 = vector.constant_mask [1] : vector<3xi1>
    %1 = vector.maskedload %arg3[%c0, %arg4], %0, %cst_1 : memref<1x4xf32>, vector<3xi1>, vector<3xf32> into vector<3xf32>
    %cst_2 = arith.constant dense<[[[-1.400000e+01]], [[2.700000e+01]], [[6.400000e+01]], [[6.800000e+01]]]> : vector<4x1x1xf32>
    %2 = vector.interleave %cst_2, %cst_2 : vector<4x1x1xf32> -> vector<4x1x2xf32>
    %3 = arith.floordivsi %arg4, %arg5 : index
    %cst_3 = arith.constant dense<[[[3.800000e+01, 7.600000e+01]], [[6.200000e+01, -2.000000e+01]], [[1.900000e+01, 6.700000e+01]], [[3.900000e+01, 4.600000e+01]]]> : vector<4x1x2xf32>
    %4 = arith.select %arg6, %cst_3, %2 : vector<4x1x2xf32>
    %5 = vector.shape_cast %4 : vector<4x1x2xf32> to vector<4x1x2xf32>
    %cst_4 = arith.constant dense<7.000000e+00> : vector<2xf32>
    %6 = vector.reduction <maximumf>, %cst_4, %arg2 : vector<2xf32> into f32
    %alloc = memref.alloc() : memref<4x4xf32>
    %7 = memref.get_global @table3 : memref<4x4xf32>
    memref.copy %7, %alloc : memref<4x4xf32> to memref<4x4xf32>
    %8 = vector.extract %5[2, 0, 1] : f32 from vector<4x1x2xf32>
    %9 = arith.addf %6, %8 : f32
    %10 = arith.index_cast %3 : index to i64
    %11 = arith.sitofp %10 : i64 to f32
    %12 = arith.addf %9, %11 : f32
    memref.store %12, %alloc[%arg4, %arg4] : memref<4x4xf32>
    %13 = vector.shuffle %2, %4 [0, 4, 1, 7] : vector<4x1x2xf32>, vector<4x1x2xf32>
    %14 = vector.shuffle %13, %13 [3] : vector<4x1x2xf32>, vector<4x1x2xf32>
    %15 = vector.broadcast %14 : vector<1x1x2xf32> to vector<1x1x2xf32>
    %16 = vector.broadcast %arg0 : f32 to vector<3xf32>
    %17 = vector.multi_reduction <add>, %16, %arg0 [0] : vector<3xf32> to f32
    %18 = vector.broadcast %17 : f32 to vector<4xf32>
    %19 = vector.multi_reduction <minimumf>, %18, %cst_0 [0] : vector<4xf32> to f32
    %20 = arith.addi %arg5, %arg5 : index
    %cst_5 = arith.constant dense<[[[4.100000e+01, -4.000000e+00]], [[7.600000e+01, -1.100000e+01]]]> : vector<2x1x2xf32>
    %21 = vector.insert_strided_slice %15, %cst_5 {offsets = [1, 0, 0], strides = [1, 1, 1]} : vector<1x1x2xf32> into vector<2x1x2xf32>
    %cst_6 = arith.constant dense<[[[-4.000000e+00, -8.000000e+00, -2.000000e+01]], [[-1.200000e+01, 2.500000e+01, 1.600000e+01]]]> : vector<2x1x3xf32>
    %22 = vector.insert_strided_slice %21, %cst_6 {offsets = [0, 0, 1], strides = [1, 1, 1]} : vector<2x1x2xf32> into vector<2x1x3xf32>
    %23 = vector.broadcast %22 : vector<2x1x3xf32> to vector<2x1x3xf32>
    affine.for %arg12 = %c5 to %arg7 step 3 {
      affine.for %arg13 = 0 to %arg8 {
        %26 = affine.load %arg3[%arg12 - 5, %arg13] : memref<1x4xf32>
        %27 = arith.addf %cst, %26 : f32
        affine.store %27, %arg3[%arg12 - 5, %arg13] : memref<1x4xf32>
      }
    }
    affine.for %arg12 = %arg4 to %c4 {
      affine.for %arg13 = %arg9 to %c13 step 2 {
        %26 = affine.load %alloc[0, %arg13 - 9] : memref<4x4xf32>
        %27 = affine.load %arg3[0, %arg12] : memref<1x4xf32>
        %28 = affine.load %alloc[-symbol(%20) - 2, %arg13 - 8] : memref<4x4xf32>
        %29 = vector.extract_strided_slice %23 {offsets = [1], sizes = [1], strides = [1]} : vector<2x1x3xf32> to vector<1x1x3xf32>
        %30:3 = vector.to_elements %29 : vector<1x1x3xf32>
        %31 = vector.from_elements %30#2, %30#2, %30#2 : vector<3x1xf32>
        %32 = vector.load %alloc[%arg12, %arg12] : memref<4x4xf32>, vector<1xf32>
        %33 = vector.extract %32[0] : f32 from vector<1xf32>
        %34 = arith.addf %28, %33 : f32
        %35 = vector.extract %31[1, 0] : f32 from vector<3x1xf32>
        %36 = arith.addf %34, %35 : f32
        %37 = arith.addf %36, %27 : f32
        affine.store %37, %alloc[%arg12, %arg13 - 8] : memref<4x4xf32>
      }
    }
    affine.for %arg12 = 0 to 4 {
      affine.for %arg13 = %arg4 to %arg8 {
        affine.for %arg14 = 0 to #map(%arg13) {
          %26 = affine.load %alloc[%arg13, %arg14] : memref<4x4xf32>
          %27 = affine.load %alloc[%arg13, %arg14] : memref<4x4xf32>
          %28 = arith.addf %26, %27 : f32
          affine.store %28, %alloc[%arg13, %arg14] : memref<4x4xf32>
        }
      }
    }
    %24 = memref.load %alloc[%arg10, %arg10] : memref<4x4xf32>
    %25 = memref.load %alloc[%arg11, %arg11] : memref<4x4xf32>
    memref.dealloc %alloc : memref<4x4xf32>
    return %24, %25, %19, %1, %19 : f32, f32, f32, vector<3xf32>, f32
  }
  memref.global "private" @input0 : memref<f32> = dense<-1.500000e+00>
  func.func @main() {
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %c9 = arith.constant 9 : index
    %c4 = arith.constant 4 : index
    %c8 = arith.constant 8 : index
    %true = arith.constant true
    %c9223372036854775806 = arith.constant 9223372036854775806 : index
    %c0 = arith.constant 0 : index
    %cst = arith.constant 1.200000e+01 : f32
    %0 = memref.get_global @input0 : memref<f32>
    %1 = memref.load %0[] : memref<f32>
    %alloca = memref.alloca() : memref<1x4xf32>
    %2 = memref.get_global @table2 : memref<1x4xf32>
    memref.copy %2, %alloca : memref<1x4xf32> to memref<1x4xf32>
    %3:5 = call @f1(%cst, %1, %1, %alloca, %c0, %c9223372036854775806, %true, %c8, %c4, %c9, %c0, %c3) : (f32, f32, f32, memref<1x4xf32>, index, index, i1, index, index, index, index, index) -> (f32, f32, f32, vector<3xf32>, f32)
    vector.print %3#0 : f32
    vector.print %3#1 : f32
    vector.print %3#2 : f32
    vector.print %3#3 : vector<3xf32>
    vector.print %3#4 : f32
    scf.for %arg0 = %c0 to %c4 step %c1 {
      %4 = memref.load %alloca[%c0, %arg0] : memref<1x4xf32>
      vector.print %4 : f32
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize{top-down=false})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1",
      schedule_seed: "3247"
    }
  }
#-}
