// corpus format: 1
// passes: builtin.module(inline{max-iterations=2},loop-invariant-code-motion,scf-for-loop-specialization)
// expected: ( ( ( -9876801 -9876801 -9876801 -9876801 ) ( 53 47 3 157763 ) ) ( ( -9876801 -9876801 -9876801 -9876801 ) ( 53 47 3 157763 ) ) ) ( ( ( -9876801 -9876801 -9876801 -9876801 ) ( 53 47 3 157763 ) ) ( ( -9876801 -9876801 -9876801 -9876801 ) ( 53 47 3 157763 ) ) ) ( ( ( -9876801 -9876801 -9876801 -9876801 ) ( 53 47 3 157763 ) ) ( ( -9876801 -9876801 -9876801 -9876801 ) ( 53 47 3 157763 ) ) ) ( ( ( -9876801 -9876801 -9876801 -9876801 ) ( 53 47 3 157763 ) ) ( ( -9876801 -9876801 -9876801 -9876801 ) ( 53 47 3 157763 ) ) ) ( ( ( -9876801 -9876801 -9876801 -9876801 ) ( 53 47 3 157763 ) ) ( ( -9876801 -9876801 -9876801 -9876801 ) ( 53 47 3 157763 ) ) ) ( ( ( -9876801 -9876801 -9876801 -9876801 ) ( 53 47 3 157763 ) ) ( ( -9876801 -9876801 -9876801 -9876801 ) ( 53 47 3 157763 ) ) ) ( ( ( -9876801 -9876801 -9876801 -9876801 ) ( 53 47 3 157763 ) ) ( ( -9876801 -9876801 -9876801 ...
// status: known
// pass: scf-for-loop-specialization
// kind: invalid-ir
// signature: compiler-crash/scf-for-loop-specialization/affine.min+arith.cmpf
// intermittent: yes
// variant of: specialization-erases-loop-with-results
// wrong on: 22
// found by: fuzzing
#map = affine_map<(d0, d1) -> (d1, 0, d0)>
#map1 = affine_map<(d0, d1) -> (3, d1 - d0)>
module {
  memref.global "private" constant @table2 : memref<4x4xf32> = dense<-5.000000e+00>
  memref.global "private" constant @table1 : memref<4x4xf32> = dense<[[6.300000e+01, 7.700000e+01, 7.700000e+01, 2.000000e+01], [5.000000e+00, 4.800000e+01, 7.300000e+01, 5.100000e+01], [3.200000e+01, 5.000000e+01, 5.600000e+01, 6.800000e+01], [2.500000e+01, 4.500000e+01, 4.400000e+01, 4.600000e+01]]>
  func.func private @f0(%arg0: f32, %arg1: f32, %arg2: memref<4x4xf32>) -> (vector<1x2x4xf32>, f32) {
    %cst = arith.constant 3.000000e+00 : f32
    %c12 = arith.constant 12 : index
    %cst_0 = arith.constant -1.000000e+00 : f32
    %c16 = arith.constant 16 : index
    %c-11 = arith.constant -11 : index
    %c-1 = arith.constant -1 : index
    %c4 = arith.constant 4 : index
    %c0 = arith.constant 0 : index
    %c-7927927667535686000 = arith.constant -7927927667535686000 : index
    %c128 = arith.constant 128 : index
    %cst_1 = arith.constant 9.900000e+01 : f32
    %cst_2 = arith.constant 0x7F800000 : f32
    %c3 = arith.constant 3 : index
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %alloca = memref.alloca() : memref<4x4xf32>
    %0 = memref.get_global @table1 : memref<4x4xf32>
    memref.copy %0, %alloca : memref<4x4xf32> to memref<4x4xf32>
    %1 = vector.broadcast %arg0 : f32 to vector<1xf32>
    %2 = vector.constant_mask [1] : vector<1xi1>
    %3 = vector.maskedload %alloca[%c1, %c2], %2, %1 : memref<4x4xf32>, vector<1xi1>, vector<1xf32> into vector<1xf32>
    %cst_3 = arith.constant dense<[-1.100000e+01, 4.400000e+01, 3.000000e+01, 4.900000e+01]> : vector<4xf32>
    %4 = vector.create_mask %c3 : vector<4xi1>
    %5 = arith.maxnumf %cst_1, %cst_2 : f32
    %6 = vector.broadcast %5 : f32 to vector<3xf32>
    %cst_4 = arith.constant dense<0xCB16B541> : vector<2x4xf32>
    %7 = vector.transpose %cst_4, [0, 1] : vector<2x4xf32> to vector<2x4xf32>
    %8 = arith.mulf %7, %7 : vector<2x4xf32>
    %9 = arith.maxsi %c128, %c1 : index
    %10 = vector.interleave %cst_4, %8 : vector<2x4xf32> -> vector<2x8xf32>
    %11 = vector.extract %cst_3[3] : f32 from vector<4xf32>
    %12 = arith.ceildivsi %9, %c-7927927667535686000 : index
    %dim = memref.dim %alloca, %c0 : memref<4x4xf32>
    %13 = arith.cmpi ugt, %dim, %c4 : index
    %14 = arith.ceildivsi %c-1, %9 : index
    %cst_5 = arith.constant dense<[[[7.000000e+00, 4.200000e+01, 2.200000e+01, 3.900000e+01], [-9.000000e+00, 2.000000e+00, 5.000000e+00, 5.700000e+01]]]> : vector<1x2x4xf32>
    %15 = vector.insert %cst_4, %cst_5 [0] : vector<2x4xf32> into vector<1x2x4xf32>
    %16 = vector.extract_strided_slice %15 {offsets = [0, 0], sizes = [1, 1], strides = [1, 1]} : vector<1x2x4xf32> to vector<1x1x4xf32>
    %17 = arith.addi %14, %c128 : index
    %18 = arith.cmpf ult, %11, %11 : f32
    %19 = arith.select %18, %c-11, %12 : index
    %20 = arith.select %13, %c16, %dim : index
    %21 = vector.extract %16[0, 0, 0] : f32 from vector<1x1x4xf32>
    %res1, %res2 = vector.deinterleave %10 : vector<2x8xf32> -> vector<2x4xf32>
    %22 = vector.broadcast %cst_0 : f32 to vector<4x1xf32>
    %23 = vector.broadcast %arg1 : f32 to vector<1x4xf32>
    %24 = vector.create_mask %c1, %c1 : vector<4x1xi1>
    %25 = vector.transfer_read %arg2[%c0, %c0], %5, %24 {in_bounds = [true, true, false], permutation_map = #map} : memref<4x4xf32>, vector<1x2x4xf32>
    %26 = vector.transfer_read %arg2[%c0, %dim], %21 : memref<4x4xf32>, vector<4xf32>
    %27 = arith.cmpf oeq, %21, %11 : f32
    vector.store %26, %arg2[%c1, %c0] : memref<4x4xf32>, vector<4xf32>
    %28 = arith.muli %c0, %19 : index
    %29 = scf.for %arg3 = %c0 to %c12 step %c3 iter_args(%arg4 = %27) -> (i1) {
      %39 = affine.min #map1(%arg3, %c12)
      %40 = scf.for %arg5 = %c0 to %39 step %c1 iter_args(%arg6 = %arg4) -> (i1) {
        %41 = memref.load %arg2[%39, %c1] : memref<4x4xf32>
        %cst_6 = arith.constant dense<[[[5.700000e+01, 5.000000e+01, 3.000000e+01, 8.000000e+00], [5.300000e+01, 4.700000e+01, 3.000000e+00, 1.577630e+05]]]> : vector<1x2x4xf32>
        %42 = vector.shuffle %25, %cst_6 [1] : vector<1x2x4xf32>, vector<1x2x4xf32>
        %43 = vector.insert %26, %42 [0, 0] : vector<4xf32> into vector<1x2x4xf32>
        %44 = vector.shuffle %43, %cst_5 [0, 0] : vector<1x2x4xf32>, vector<1x2x4xf32>
        vector.compressstore %alloca[%arg5, %arg5], %2, %1 : memref<4x4xf32>, vector<1xi1>, vector<1xf32>
        %45 = arith.cmpf ogt, %41, %cst : f32
        %46 = arith.xori %arg6, %45 : i1
        vector.print %44 : vector<2x2x4xf32>
        scf.yield %46 : i1
      }
      scf.yield %40 : i1
    }
    %30 = arith.bitcast %11 : f32 to i32
    %31 = arith.maximumf %21, %11 : f32
    %32 = vector.extract_strided_slice %23 {offsets = [0, 1], sizes = [1, 2], strides = [1, 1]} : vector<1x4xf32> to vector<1x2xf32>
    %33 = vector.extract %32[0] : vector<2xf32> from vector<1x2xf32>
    %34 = vector.broadcast %arg0 : f32 to vector<2x4xf32>
    %35 = vector.outerproduct %33, %26, %34 {kind = #vector.kind<add>} : vector<2xf32>, vector<4xf32>
    %36 = arith.divf %35, %35 : vector<2x4xf32>
    %37 = arith.mulf %36, %36 : vector<2x4xf32>
    %38 = vector.insert %37, %15 [0] : vector<2x4xf32> into vector<1x2x4xf32>
    vector.print %3 : vector<1xf32>
    vector.print %4 : vector<4xi1>
    vector.print %6 : vector<3xf32>
    vector.print %17 : index
    vector.print %20 : index
    vector.print %res1 : vector<2x4xf32>
    vector.print %res2 : vector<2x4xf32>
    vector.print %22 : vector<4x1xf32>
    vector.print %28 : index
    vector.print %29 : i1
    vector.print %30 : i32
    scf.for %arg3 = %c0 to %c4 step %c1 {
      scf.for %arg4 = %c0 to %c4 step %c1 {
        %39 = memref.load %alloca[%arg3, %arg4] : memref<4x4xf32>
        vector.print %39 : f32
      }
    }
    return %38, %31 : vector<1x2x4xf32>, f32
  }
  func.func @main() {
    %c1 = arith.constant 1 : index
    %c4 = arith.constant 4 : index
    %c0 = arith.constant 0 : index
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant 0x4B800000 : f32
    %alloc = memref.alloc() : memref<4x4xf32>
    %0 = memref.get_global @table2 : memref<4x4xf32>
    memref.copy %0, %alloc : memref<4x4xf32> to memref<4x4xf32>
    %1:2 = call @f0(%cst_0, %cst, %alloc) : (f32, f32, memref<4x4xf32>) -> (vector<1x2x4xf32>, f32)
    vector.print %1#0 : vector<1x2x4xf32>
    vector.print %1#1 : f32
    scf.for %arg0 = %c0 to %c4 step %c1 {
      scf.for %arg1 = %c0 to %c4 step %c1 {
        %2 = memref.load %alloc[%arg0, %arg1] : memref<4x4xf32>
        vector.print %2 : f32
      }
    }
    memref.dealloc %alloc : memref<4x4xf32>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(inline{max-iterations=2},loop-invariant-code-motion,scf-for-loop-specialization)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1",
      schedule_seed: "3233"
    }
  }
#-}
