// corpus format: 1
// passes: builtin.module(loop-invariant-code-motion,int-range-optimizations)
// expected: 7 71 -1 68 22 27 77
// status: known
// pass: int-range-optimizations
// kind: compiler-crash
// signature: compiler-crash/dataflow/mlir::dataflow::IntegerRangeAnalysis::visitNonControlFlowArguments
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
  func.func private @f0(%n: index, %buffer: memref<6xf64>, %n_0: index, %buffer_1: memref<6xf64>, %buffer_2: memref<6xf64>, %x: f64, %n_3: index, %n_4: index, %n_5: index, %x_6: f64) -> index {
    %c-1 = arith.constant -1 : index
    %c0 = arith.constant 0 : index
    %cst = arith.constant 3.000000e+00 : f64
    %result = affine.for %i = -3 to min #map() iter_args(%carried = %n) -> (index) {
      %result_7 = affine.for %j = 0 to 8 iter_args(%carried_8 = %carried) -> (index) {
        %result_9 = affine.for %k = 0 to 4 iter_args(%carried_10 = %carried_8) -> (index) {
          %element = affine.load %buffer[%k + 2] : memref<6xf64>
          %sum = arith.addi %n_0, %k : index
          %element_11 = affine.load %buffer_1[%k] : memref<6xf64>
          %sum_12 = arith.addf %x, %element_11 : f64
          %cast = arith.index_cast %sum : index to i64
          %sitofp = arith.sitofp %cast : i64 to f64
          %sum_13 = arith.addf %sum_12, %sitofp : f64
          affine.store %sum_13, %buffer_2[%k + 2] : memref<6xf64>
          %condition = arith.cmpf ogt, %element, %cst : f64
          %extui = arith.extui %condition : i1 to i32
          %cast_14 = arith.index_cast %extui : i32 to index
          %sum_15 = arith.addi %carried_10, %cast_14 : index
          affine.yield %sum_15 : index
        }
        affine.yield %result_9 : index
      }
      affine.yield %result_7 : index
    }
    affine.for %i = 0 to 0 {
      affine.for %j = 0 to 0 {
        affine.for %k = max #map1(%j) to 7 {
          %ceildivsi = arith.ceildivsi %c0, %n_3 : index
          %difference = arith.subi %n_4, %ceildivsi : index
          %product = arith.muli %c-1, %n_5 overflow<nsw, nuw> : index
          affine.store %x_6, %buffer_2[0] : memref<6xf64>
        }
      }
    }
    return %result : index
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
    %buffer = memref.alloc() : memref<6xf64>
    %buffer_1 = memref.get_global @table1 : memref<6xf64>
    memref.copy %buffer_1, %buffer : memref<6xf64> to memref<6xf64>
    %buffer_2 = memref.alloc() : memref<6xf64>
    %buffer_3 = memref.get_global @table2 : memref<6xf64>
    memref.copy %buffer_3, %buffer_2 : memref<6xf64> to memref<6xf64>
    %buffer_4 = memref.get_global @global3 : memref<6xf64>
    %result = call @f0(%c7, %buffer, %c-1, %buffer_2, %buffer_4, %cst_0, %c0, %c9223372036854775807, %c1, %cst) : (index, memref<6xf64>, index, memref<6xf64>, memref<6xf64>, f64, index, index, index, f64) -> index
    vector.print %result : index
    scf.for %i = %c0 to %c6 step %c1 {
      %element = memref.load %buffer_4[%i] : memref<6xf64>
      vector.print %element : f64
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
