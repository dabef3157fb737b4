// corpus format: 1
// passes: builtin.module(loop-invariant-code-motion,int-range-optimizations)
// expected: 7 71 -1 68 22 27 77
// status: known
// pass: int-range-optimizations
// kind: invalid-ir
// signature: invalid-ir/int-range-optimizations/expected-lower-bound-map-to-have-at-least-one-result
// intermittent: yes
// variant of: affine-for-fold-empties-bound
// wrong on: 22
// found by: fuzzing
#map = affine_map<() -> (5, -5)>
#map1 = affine_map<(d0) -> (0, d0)>
module {
  memref.global "private" @global3 : memref<6xf64> = dense<[7.100000e+01, -1.000000e+00, 6.800000e+01, 2.200000e+01, 2.700000e+01, 7.700000e+01]>
  memref.global "private" constant @table2 : memref<6xf64> = dense<[1.000000e+01, -1.100000e+01, -1.600000e+01, 5.700000e+01, 3.800000e+01, 5.400000e+01]>
  memref.global "private" constant @table1 : memref<6xf64> = dense<[7.000000e+01, 1.700000e+01, 3.600000e+01, 5.700000e+01, 2.300000e+01, 4.100000e+01]>
  func.func private @f0(%arg0: index, %arg1: memref<6xf64>, %arg2: index, %arg3: memref<6xf64>, %arg4: memref<6xf64>, %arg5: f64, %arg6: index, %arg7: index, %arg8: index, %arg9: f64) -> index {
    %c-1 = arith.constant -1 : index
    %c0 = arith.constant 0 : index
    %cst = arith.constant 3.000000e+00 : f64
    %0 = affine.for %arg10 = -3 to min #map() iter_args(%arg11 = %arg0) -> (index) {
      %1 = affine.for %arg12 = 0 to 8 iter_args(%arg13 = %arg11) -> (index) {
        %2 = affine.for %arg14 = 0 to 4 iter_args(%arg15 = %arg13) -> (index) {
          %3 = affine.load %arg1[%arg14 + 2] : memref<6xf64>
          %4 = arith.addi %arg2, %arg14 : index
          %5 = affine.load %arg3[%arg14] : memref<6xf64>
          %6 = arith.addf %arg5, %5 : f64
          %7 = arith.index_cast %4 : index to i64
          %8 = arith.sitofp %7 : i64 to f64
          %9 = arith.addf %6, %8 : f64
          affine.store %9, %arg4[%arg14 + 2] : memref<6xf64>
          %10 = arith.cmpf ogt, %3, %cst : f64
          %11 = arith.extui %10 : i1 to i32
          %12 = arith.index_cast %11 : i32 to index
          %13 = arith.addi %arg15, %12 : index
          affine.yield %13 : index
        }
        affine.yield %2 : index
      }
      affine.yield %1 : index
    }
    affine.for %arg10 = 0 to 0 {
      affine.for %arg11 = 0 to 0 {
        affine.for %arg12 = max #map1(%arg11) to 7 {
          %1 = arith.ceildivsi %c0, %arg6 : index
          %2 = arith.subi %arg7, %1 : index
          %3 = arith.muli %c-1, %arg8 overflow<nsw, nuw> : index
          affine.store %arg9, %arg4[0] : memref<6xf64>
        }
      }
    }
    return %0 : index
  }
  func.func @main() {
    %c6 = arith.constant 6 : index
    %cst = arith.constant 3.000000e+00 : f64
    %c1 = arith.constant 1 : index
    %c9223372036854775807 = arith.constant 9223372036854775807 : index
    %c0 = arith.constant 0 : index
    %cst_0 = arith.constant 7.000000e+00 : f64
    %c-1 = arith.constant -1 : index
    %c7 = arith.constant 7 : index
    %alloc = memref.alloc() : memref<6xf64>
    %0 = memref.get_global @table1 : memref<6xf64>
    memref.copy %0, %alloc : memref<6xf64> to memref<6xf64>
    %alloc_1 = memref.alloc() : memref<6xf64>
    %1 = memref.get_global @table2 : memref<6xf64>
    memref.copy %1, %alloc_1 : memref<6xf64> to memref<6xf64>
    %2 = memref.get_global @global3 : memref<6xf64>
    %3 = call @f0(%c7, %alloc, %c-1, %alloc_1, %2, %cst_0, %c0, %c9223372036854775807, %c1, %cst) : (index, memref<6xf64>, index, memref<6xf64>, memref<6xf64>, f64, index, index, index, f64) -> index
    vector.print %3 : index
    scf.for %arg0 = %c0 to %c6 step %c1 {
      %4 = memref.load %2[%arg0] : memref<6xf64>
      vector.print %4 : f64
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(loop-invariant-code-motion,int-range-optimizations)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1",
      schedule_seed: "2386"
    }
  }
#-}
