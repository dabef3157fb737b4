// corpus format: 1
// passes: builtin.module(sccp,inline,func.func(affine-super-vectorize{virtual-vector-size=2 vectorize-reductions=true}))
// expected: 30 30 18446744073709551613 5 30 3 1 15 67 3 18446744073709551361 18446744073709551362 18446744073709551363 18446744073709551364 12
// status: known
// pass: affine-super-vectorize
// kind: compiler-crash
// signature: compiler-crash/affine-super-vectorize/affine.for
// intermittent: yes
// variant of: vectorize-reductions-visits-erased-loop
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
#map = affine_map<(d0) -> ((d0 * 2) floordiv 4)>
#map1 = affine_map<()[s0] -> ((-(s0 floordiv 2) - 1) * 2, -4, -4)>
#set = affine_set<()[s0] : ((((s0 + 5) floordiv 3) floordiv 4) * -4 >= 0)>
module {
  memref.global "private" @global4 : memref<9x5xindex> = dense<[[-19, 17, 62, 14, 71], [58, 52, 43, 45, 29], [13, 24, 28, 51, 5], [70, -8, 35, 9, 11], [-7, 41, 10, 60, -20], [39, 38, 63, 22, -2], [5, 25, 61, 72, -1], [-20, 6, -8, 72, 10], [2, -13, 66, 48, -6]]>
  memref.global "private" constant @table3 : memref<4x1xindex> = dense<[[42], [57], [72], [41]]>
  memref.global "private" @global2 : memref<1x4xindex> = dense<[[1, 15, 67, 3]]>
  memref.global "private" constant @table1 : memref<5xf32> = dense<[1.400000e+01, 4.400000e+01, 6.900000e+01, -1.000000e+01, -6.000000e+00]>
  func.func private @f0(%x: f32, %n: index, %n_0: index, %buffer: memref<5xf32>, %buffer_1: memref<1xf32>, %buffer_2: memref<index>, %buffer_3: memref<1x4xindex>, %buffer_4: memref<4x1xindex>, %buffer_5: memref<9x5xindex>, %buffer_6: memref<1x7xindex>, %buffer_7: memref<1xindex>) -> (index, index) {
    affine.for %i = 0 to -5 step 2 {
      %result_11 = affine.for %j = 0 to 5 iter_args(%carried = %x) -> (f32) {
        %element_12 = affine.load %buffer[%j] : memref<5xf32>
        %maximumf = arith.maximumf %carried, %element_12 : f32
        affine.yield %maximumf : f32
      }
      affine.store %result_11, %buffer_1[%i] : memref<1xf32>
    }
    affine.for %i = 0 to 5 {
      %c1384704305970006490 = arith.constant 1384704305970006490 : index
      %difference_11 = arith.subi %n_0, %c1384704305970006490 overflow<nsw> : index
      %index = affine.apply #map(%i)
      %cast = arith.index_cast %i : index to i32
      %c1_i32 = arith.constant 1 : i32
      %sum_12 = arith.addi %cast, %c1_i32 : i32
      %sitofp = arith.sitofp %sum_12 : i32 to f32
      %element_13 = affine.load %buffer_1[0] : memref<1xf32>
      %sum_14 = arith.addf %sitofp, %element_13 : f32
      affine.store %sum_14, %buffer_1[0] : memref<1xf32>
    }
    %element = affine.load %buffer_1[0] : memref<1xf32>
    %c0 = arith.constant 0 : index
    %element_8 = memref.load %buffer_1[%c0] : memref<1xf32>
    affine.for %i = 0 to 4 {
      affine.for %j = 1 to -1 step 2 {
        affine.store %j, %buffer_2[] : memref<index>
        affine.for %k = 0 to -6 {
          %element_12 = affine.load %buffer_3[%k, %i] : memref<1x4xindex>
          %element_13 = affine.load %buffer_2[] : memref<index>
          %xori = arith.xori %element_13, %element_12 : index
          affine.store %xori, %buffer_2[] : memref<index>
        }
        %element_11 = affine.load %buffer_2[] : memref<index>
        affine.store %element_11, %buffer_4[%i, %j - 1] : memref<4x1xindex>
      }
    }
    %max = affine.max #map1()[%n_0]
    %result = affine.if #set()[%max] -> index {
      %c288230376151711743 = arith.constant 288230376151711743 : index
      %c7 = arith.constant 7 : index
      %sum_11 = arith.addi %c288230376151711743, %c7 overflow<nsw, nuw> : index
      %c1 = arith.constant 1 : index
      %c5 = arith.constant 5 : index
      %product = arith.muli %c1, %c5 : index
      %c9223372036854775807 = arith.constant 9223372036854775807 : index
      %sum_12 = arith.addi %c9223372036854775807, %product : index
      %sum_13 = arith.addi %sum_12, %sum_11 : index
      affine.yield %sum_13 : index
    } else {
      %element_11 = affine.load %buffer_3[0, 0] : memref<1x4xindex>
      %sum_12 = arith.addi %element_11, %n : index
      affine.store %sum_12, %buffer_3[0, 0] : memref<1x4xindex>
      %c7435084357152333380 = arith.constant 7435084357152333380 : index
      %sum_13 = arith.addi %c7435084357152333380, %n_0 : index
      affine.yield %sum_13 : index
    }
    %c0_9 = arith.constant 0 : index
    %result_10 = affine.for %i = 3 to 13 step 4 iter_args(%carried = %c0_9) -> (index) {
      %result_11 = affine.for %j = 0 to 5 iter_args(%carried_12 = %carried) -> (index) {
        %element_13 = affine.load %buffer_5[%i - 3, %j] : memref<9x5xindex>
        %andi = arith.andi %carried_12, %element_13 : index
        affine.yield %andi : index
      }
      affine.yield %result_11 : index
    }
    %sum = arith.addi %result_10, %result_10 : index
    scf.forall (%i, %j) in (4, 1) {
      %c255 = arith.constant 255 : index
      %difference_11 = arith.subi %i, %c255 overflow<nsw> : index
      memref.store %difference_11, %buffer_4[%i, %j] : memref<4x1xindex>
    }
    %c3 = arith.constant 3 : index
    %difference = arith.subi %sum, %c3 : index
    affine.for %i = 9 to 9 step 2 {
      %c1 = arith.constant 1 : index
      %result_11 = affine.for %j = 0 to 8 step 2 iter_args(%carried = %c1) -> (index) {
        %element_12 = affine.load %buffer_6[%i - 9, %j] : memref<1x7xindex>
        %andi = arith.andi %carried, %element_12 : index
        affine.yield %andi : index
      }
      affine.store %result_11, %buffer_7[%i - 9] : memref<1xindex>
    }
    vector.print %element : f32
    vector.print %element_8 : f32
    return %difference, %result : index, index
  }
  func.func @main() {
    %cst = arith.constant 0xCB3DF533 : f32
    %c7701567042699621536 = arith.constant 7701567042699621536 : index
    %c2 = arith.constant 2 : index
    %buffer = memref.alloca() : memref<5xf32>
    %buffer_0 = memref.get_global @table1 : memref<5xf32>
    memref.copy %buffer_0, %buffer : memref<5xf32> to memref<5xf32>
    %buffer_1 = memref.alloc() : memref<1xf32>
    %cst_2 = arith.constant 1.500000e+01 : f32
    %c0 = arith.constant 0 : index
    memref.store %cst_2, %buffer_1[%c0] : memref<1xf32>
    %buffer_3 = memref.alloca() {alignment = 8 : i64} : memref<index>
    %c3 = arith.constant 3 : index
    memref.store %c3, %buffer_3[] : memref<index>
    %buffer_4 = memref.get_global @global2 : memref<1x4xindex>
    %buffer_5 = memref.alloca() : memref<4x1xindex>
    %buffer_6 = memref.get_global @table3 : memref<4x1xindex>
    memref.copy %buffer_6, %buffer_5 : memref<4x1xindex> to memref<4x1xindex>
    %buffer_7 = memref.get_global @global4 : memref<9x5xindex>
    %buffer_8 = memref.alloca() : memref<1x7xindex>
    %c0_9 = arith.constant 0 : index
    %c0_10 = arith.constant 0 : index
    %c7 = arith.constant 7 : index
    %c1 = arith.constant 1 : index
    scf.for %i = %c0_10 to %c7 step %c1 {
      %c7_23 = arith.constant 7 : index
      %product = arith.muli %c0_9, %c7_23 : index
      %sum = arith.addi %product, %i : index
      memref.store %sum, %buffer_8[%c0_9, %i] : memref<1x7xindex>
    }
    %buffer_11 = memref.alloc() : memref<1xindex>
    %c12 = arith.constant 12 : index
    %c0_12 = arith.constant 0 : index
    memref.store %c12, %buffer_11[%c0_12] : memref<1xindex>
    %result:2 = call @f0(%cst, %c7701567042699621536, %c2, %buffer, %buffer_1, %buffer_3, %buffer_4, %buffer_5, %buffer_7, %buffer_8, %buffer_11) : (f32, index, index, memref<5xf32>, memref<1xf32>, memref<index>, memref<1x4xindex>, memref<4x1xindex>, memref<9x5xindex>, memref<1x7xindex>, memref<1xindex>) -> (index, index)
    %c15_i13 = arith.constant 15 : i13
    %cast = arith.index_cast %result#1 : index to i13
    %difference = arith.subi %c15_i13, %cast : i13
    vector.print %result#0 : index
    vector.print %difference : i13
    %c0_13 = arith.constant 0 : index
    %element = memref.load %buffer_1[%c0_13] : memref<1xf32>
    vector.print %element : f32
    %element_14 = memref.load %buffer_3[] : memref<index>
    vector.print %element_14 : index
    %c0_15 = arith.constant 0 : index
    %c0_16 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %c1_17 = arith.constant 1 : index
    scf.for %i = %c0_16 to %c4 step %c1_17 {
      %element_23 = memref.load %buffer_4[%c0_15, %i] : memref<1x4xindex>
      vector.print %element_23 : index
    }
    %c0_18 = arith.constant 0 : index
    %c4_19 = arith.constant 4 : index
    %c1_20 = arith.constant 1 : index
    scf.for %i = %c0_18 to %c4_19 step %c1_20 {
      %c0_23 = arith.constant 0 : index
      %element_24 = memref.load %buffer_5[%i, %c0_23] : memref<4x1xindex>
      vector.print %element_24 : index
    }
    %c0_21 = arith.constant 0 : index
    %element_22 = memref.load %buffer_11[%c0_21] : memref<1xindex>
    vector.print %element_22 : index
    memref.dealloc %buffer_1 : memref<1xf32>
    memref.dealloc %buffer_11 : memref<1xindex>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(sccp,inline,func.func(affine-super-vectorize{virtual-vector-size=2 vectorize-reductions=true}))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1",
      schedule_seed: "2873"
    }
  }
#-}
