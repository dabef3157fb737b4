// The strides that a new buffer gets where its type leaves them open.

// RUN: mlir-assay run %s | FileCheck %s

memref.global constant @table : memref<2x3xi32> = dense<[[0, 1, 2], [3, 4, 5]]>

func.func @main() {
  %c0 = arith.constant 0 : index
  %table = memref.get_global @table : memref<2x3xi32>

  // A static stride need not be the innermost one.
  %turned = memref.transpose %table (i, j) -> (j, i) : memref<2x3xi32> to memref<3x2xi32, strided<[1, 3]>>
  %open = memref.cast %turned : memref<3x2xi32, strided<[1, 3]>> to memref<3x2xi32, strided<[1, ?]>>
  %columns = bufferization.clone %open : memref<3x2xi32, strided<[1, ?]>> to memref<3x2xi32, strided<[1, ?]>>
  %pad = arith.constant 0 : i32
  %all = vector.transfer_read %columns[%c0, %c0], %pad : memref<3x2xi32, strided<[1, ?]>>, vector<3x2xi32>
  // CHECK: ( ( 0, 3 ), ( 1, 4 ), ( 2, 5 ) )
  vector.print %all : vector<3x2xi32>
  memref.dealloc %columns : memref<3x2xi32, strided<[1, ?]>>

  // Row-major order serves where the type allows it.
  %rows = bufferization.clone %table : memref<2x3xi32> to memref<2x3xi32, strided<[3, ?]>>
  %base, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %rows
      : memref<2x3xi32, strided<[3, ?]>> -> memref<i32>, index, index, index, index, index
  // CHECK-NEXT: {{^}}1{{$}}
  vector.print %strides#1 : index
  memref.dealloc %rows : memref<2x3xi32, strided<[3, ?]>>
  return
}
