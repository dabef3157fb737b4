// RUN: mlir-assay run %s | FileCheck %s --match-full-lines

memref.global "private" @grid : memref<2x3xi32> = dense<[[1, 2, 3], [4, 5, 6]]>

func.func @rearrange(%a: vector<2x3xi32>) {
  %t = vector.transpose %a, [1, 0] : vector<2x3xi32> to vector<3x2xi32>
  %rows = vector.shuffle %t, %t [5, 0] : vector<3x2xi32>, vector<3x2xi32>
  // CHECK: ( ( 3, 6 ), ( 1, 4 ) )
  vector.print %rows : vector<2x2xi32>
  %column = vector.extract_strided_slice %a {offsets = [0, 1], sizes = [2, 1], strides = [1, 1]} : vector<2x3xi32> to vector<2x1xi32>
  %wide = vector.broadcast %column : vector<2x1xi32> to vector<2x2xi32>
  %mixed = vector.interleave %rows, %wide : vector<2x2xi32> -> vector<2x4xi32>
  // CHECK-NEXT: ( ( 3, 2, 6, 2 ), ( 1, 5, 4, 5 ) )
  vector.print %mixed : vector<2x4xi32>
  %row = vector.extract %rows[1] : vector<2xi32> from vector<2x2xi32>
  %placed = vector.insert_strided_slice %row, %a {offsets = [1, 1], strides = [1]} : vector<2xi32> into vector<2x3xi32>
  // CHECK-NEXT: ( ( 1, 2, 3 ), ( 4, 1, 4 ) )
  vector.print %placed : vector<2x3xi32>
  %long = vector.bitcast %row : vector<2xi32> to vector<1xi64>
  // CHECK-NEXT: ( 17179869185 )
  vector.print %long : vector<1xi64>
  return
}

func.func @reduce(%a: vector<2x3xi32>, %mask: vector<2x3xi1>) {
  %acc = arith.constant dense<[10, 20]> : vector<2xi32>
  %sums = vector.mask %mask { vector.multi_reduction <add>, %a, %acc [1] : vector<2x3xi32> to vector<2xi32> } : vector<2x3xi1> -> vector<2xi32>
  // CHECK-NEXT: ( 13, 20 )
  vector.print %sums : vector<2xi32>
  %narrow = arith.constant dense<[-1, 2, 1]> : vector<3xi8>
  %bytes = arith.trunci %a : vector<2x3xi32> to vector<2x3xi8>
  %product = vector.contract {
      indexing_maps = [affine_map<(m, k) -> (m, k)>, affine_map<(m, k) -> (k)>, affine_map<(m, k) -> (m)>],
      iterator_types = ["parallel", "reduction"]} %bytes, %narrow, %acc : vector<2x3xi8>, vector<3xi8> into vector<2xi32>
  // CHECK-NEXT: ( 16, 32 )
  vector.print %product : vector<2xi32>
  %row = vector.extract %a[1] : vector<3xi32> from vector<2x3xi32>
  %outer = vector.mask %mask { vector.outerproduct %acc, %row, %a {kind = #vector.kind<maxsi>} : vector<2xi32>, vector<3xi32> } : vector<2x3xi1> -> vector<2x3xi32>
  // CHECK-NEXT: ( ( 40, 50, 3 ), ( 4, 5, 6 ) )
  vector.print %outer : vector<2x3xi32>
  %scan:2 = vector.scan <mul>, %a, %acc {inclusive = false, reduction_dim = 1} : vector<2x3xi32>, vector<2xi32>
  // CHECK-NEXT: ( ( 10, 10, 20 ), ( 20, 80, 400 ) )
  vector.print %scan#0 : vector<2x3xi32>
  return
}

func.func @access(%grid: memref<2x3xi32>, %mask: vector<2x3xi1>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %pad = arith.constant -1 : i32
  // The mask has the shape of what is read, before the permutation.
  %turned = vector.transfer_read %grid[%c0, %c1], %pad, %mask {permutation_map = affine_map<(i, j) -> (j, i)>} : memref<2x3xi32>, vector<3x2xi32>
  // CHECK-NEXT: ( ( 2, -1 ), ( 3, -1 ), ( -1, -1 ) )
  vector.print %turned : vector<3x2xi32>
  %spread = vector.transfer_read %grid[%c1, %c1], %pad {in_bounds = [false, true], permutation_map = affine_map<(i, j) -> (i, 0)>} : memref<2x3xi32>, vector<2x2xi32>
  // CHECK-NEXT: ( ( 5, 5 ), ( -1, -1 ) )
  vector.print %spread : vector<2x2xi32>

  %ends = arith.constant dense<[true, false, true]> : vector<3xi1>
  %other = arith.constant dense<[7, 8, 9]> : vector<3xi32>
  %expanded = vector.expandload %grid[%c1, %c1], %ends, %other : memref<2x3xi32>, vector<3xi1>, vector<3xi32> into vector<3xi32>
  // CHECK-NEXT: ( 5, 8, 6 )
  vector.print %expanded : vector<3xi32>
  %offsets = arith.constant dense<[1, 99, -1]> : vector<3xi8>
  %gathered = vector.gather %grid[%c0, %c1][%offsets], %ends, %other : memref<2x3xi32>, vector<3xi8>, vector<3xi1>, vector<3xi32> into vector<3xi32>
  // CHECK-NEXT: ( 3, 8, 1 )
  vector.print %gathered : vector<3xi32>

  vector.compressstore %grid[%c0, %c0], %ends, %other : memref<2x3xi32>, vector<3xi1>, vector<3xi32>
  vector.scatter %grid[%c1, %c1][%offsets], %ends, %other : memref<2x3xi32>, vector<3xi8>, vector<3xi1>, vector<3xi32>
  %flat = memref.collapse_shape %grid [[0, 1]] : memref<2x3xi32> into memref<6xi32>
  %whole = vector.type_cast %flat : memref<6xi32> to memref<vector<6xi32>>
  %after = memref.load %whole[] : memref<vector<6xi32>>
  // CHECK-NEXT: ( 7, 9, 3, 9, 5, 7 )
  vector.print %after : vector<6xi32>
  return
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %grid = memref.get_global @grid : memref<2x3xi32>
  %a = vector.load %grid[%c0, %c0] : memref<2x3xi32>, vector<2x3xi32>
  %mask = vector.create_mask %c1, %c2 : vector<2x3xi1>
  call @rearrange(%a) : (vector<2x3xi32>) -> ()
  call @reduce(%a, %mask) : (vector<2x3xi32>, vector<2x3xi1>) -> ()
  call @access(%grid, %mask) : (memref<2x3xi32>, vector<2x3xi1>) -> ()
  return
}
