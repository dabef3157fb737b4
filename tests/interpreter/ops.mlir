// What ops compute. The scalar and the view ops also have properties.

// RUN: mlir-assay run %s | FileCheck %s --match-full-lines

memref.global constant @table : memref<2x3xi32> = dense<[[1, 2, 3], [4, 5, 6]]>
memref.global @sparse : memref<4xi32> = sparse<[[2]], [9]>
func.func private @printMemrefI32(memref<*xi32>)
func.func private @verifyMemRefI32(memref<*xi32>, memref<*xi32>) -> i64

func.func @twice(%x: i32) -> i32 {
  %y = arith.addi %x, %x : i32
  return %y : i32
}

func.func @control() {
  %c1 = arith.constant 1 : i32
  %c9 = arith.constant 9 : i32
  %f = func.constant @twice : (i32) -> i32
  %power = scf.while (%x = %c1) : (i32) -> i32 {
    %less = arith.cmpi slt, %x, %c9 : i32
    scf.condition(%less) %x : i32
  } do {
  ^body(%x: i32):
    %y = func.call_indirect %f(%x) : (i32) -> i32
    scf.yield %y : i32
  }
  // CHECK: 16
  vector.print %power : i32

  %low = arith.constant 100 : i8
  %high = arith.constant 200 : i8
  %step = arith.constant 45 : i8
  // CHECK-NEXT: 100
  // CHECK-NEXT: -111
  // CHECK-NEXT: -66
  scf.for unsigned %i = %low to %high step %step : i8 {
    vector.print %i : i8
  }
  cf.switch %power : i32, [default: ^end(%c1, %c1 : i32, i32),
                           16: ^end(%c1, %c9 : i32, i32)]
^end(%a: i32, %b: i32):
  // CHECK-NEXT: 1
  // CHECK-NEXT: 9
  vector.print %a : i32
  %again = arith.cmpi slt, %a, %b : i32
  cf.cond_br %again, ^end(%b, %a : i32, i32), ^exit
^exit:
  return
}

func.func @affine() {
  %minus7 = arith.constant -7 : index
  %mod = affine.apply affine_map<(d0) -> (d0 mod 4)>(%minus7)
  %min = affine.min affine_map<(d0) -> (d0 floordiv 4, d0 ceildiv 4)>(%minus7)
  %parts:2 = affine.delinearize_index %minus7 into (3) : index, index
  %whole = affine.linearize_index [%parts#0, %parts#1] by (3) : index
  %sum, %max = affine.parallel (%i) = (1) to (min(8, 20)) step (3)
      reduce ("addi", "maxs") -> (i32, si32) {
    %x = arith.index_cast %i : index to i32
    %y = builtin.unrealized_conversion_cast %x : i32 to si32
    affine.yield %x, %y : i32, si32
  }
  // CHECK-NEXT: 1
  // CHECK-NEXT: 18446744073709551614
  // CHECK-NEXT: 2
  // CHECK-NEXT: 18446744073709551609
  // CHECK-NEXT: 12
  // CHECK-NEXT: 7
  vector.print %mod : index
  vector.print %min : index
  vector.print %parts#1 : index
  vector.print %whole : index
  vector.print %sum : i32
  vector.print %max : si32
  return
}

func.func @memory() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %c4 = arith.constant 4 : index
  %table = memref.get_global @table : memref<2x3xi32>
  %box = builtin.unrealized_conversion_cast %table : memref<2x3xi32> to !llvm.ptr
  %back = builtin.unrealized_conversion_cast %box : !llvm.ptr to memref<2x3xi32>
  %shelf = memref.alloca() : memref<memref<2x3xi32>>
  memref.store %back, %shelf[] : memref<memref<2x3xi32>>
  %stored = memref.load %shelf[] : memref<memref<2x3xi32>>
  %any = memref.cast %stored : memref<2x3xi32> to memref<*xi32>
  // CHECK-NEXT: Unranked Memref base@ = 0x{{.*}} rank = 2 offset = 0 sizes = [2, 3] strides = [3, 1] data =
  // CHECK-NEXT: {{\[}}[1,   2,   3],
  // CHECK-NEXT:  [4,   5,   6]]
  call @printMemrefI32(%any) : (memref<*xi32>) -> ()

  %fast = memref.alloca() : memref<4xi32, 1>
  %tag = memref.alloca() : memref<1xi32>
  memref.dma_start %table[%c0, %c1], %fast[%c0], %c4, %tag[%c0], %c3, %c2
      : memref<2x3xi32>, memref<4xi32, 1>, memref<1xi32>
  memref.dma_wait %tag[%c0], %c4 : memref<1xi32>
  %moved = affine.vector_load %fast[0] : memref<4xi32, 1>, vector<4xi32>
  // CHECK-NEXT: ( 2, 3, 5, 6 )
  vector.print %moved : vector<4xi32>

  %sparse = memref.get_global @sparse : memref<4xi32>
  %other = memref.alloca() : memref<4xi32>
  memref.copy %sparse, %other : memref<4xi32> to memref<4xi32>
  %old = memref.generic_atomic_rmw %sparse[%c2] : memref<4xi32> {
  ^update(%x: i32):
    %y = arith.muli %x, %x : i32
    memref.atomic_yield %y : i32
  }
  %all = affine.vector_load %sparse[0] : memref<4xi32>, vector<4xi32>
  %lhs = memref.cast %sparse : memref<4xi32> to memref<*xi32>
  %rhs = memref.cast %other : memref<4xi32> to memref<*xi32>
  %errors = call @verifyMemRefI32(%lhs, %rhs) : (memref<*xi32>, memref<*xi32>) -> i64
  // CHECK-NEXT: 9
  // CHECK-NEXT: ( 0, 0, 81, 0 )
  // CHECK-NEXT: 1
  vector.print %old : i32
  vector.print %all : vector<4xi32>
  vector.print %errors : i64
  return
}

func.func @floats() {
  %x = arith.constant dense<[[2.5, -0.5], [448.0, 0.3]]> : vector<2x2xf32>
  %even = math.roundeven %x : vector<2x2xf32>
  %narrow = arith.truncf %x : vector<2x2xf32> to vector<2x2xf8E4M3FN>
  %wide = arith.extf %x : vector<2x2xf32> to vector<2x2xf128>
  %square = arith.mulf %wide, %wide : vector<2x2xf128>
  // CHECK-NEXT: ( ( 2, -0 ), ( 448, 0 ) )
  // CHECK-NEXT: ( ( 2.5, -0.5 ), ( 448, 0.3125 ) )
  // CHECK-NEXT: ( ( 6.25, 0.25 ), ( 200704, 0.09 ) )
  vector.print %even : vector<2x2xf32>
  vector.print %narrow : vector<2x2xf8E4M3FN>
  vector.print %square : vector<2x2xf128>
  return
}

func.func @main() -> i32 {
  call @control() : () -> ()
  call @affine() : () -> ()
  call @memory() : () -> ()
  call @floats() : () -> ()
  // CHECK-NEXT: 42
  %result = arith.constant 42 : i32
  return %result : i32
}
