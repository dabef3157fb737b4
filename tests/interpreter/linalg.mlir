// RUN: mlir-assay run %s | FileCheck %s --match-full-lines

func.func @show(%t: tensor<2x2xi32>) {
  %c0 = arith.constant 0 : index
  %zero = arith.constant 0 : i32
  %v = vector.transfer_read %t[%c0, %c0], %zero : tensor<2x2xi32>, vector<2x2xi32>
  vector.print %v : vector<2x2xi32>
  return
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %one = arith.constant 1 : i32
  %a = arith.constant dense<[[1, 2], [3, 4]]> : tensor<2x2xi32>
  %image = arith.constant dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]> : tensor<3x3xi32>
  %empty = tensor.empty() : tensor<2x2xi32>
  %ones = linalg.fill ins(%one : i32) outs(%empty : tensor<2x2xi32>) -> tensor<2x2xi32>

  %square = linalg.matmul ins(%a, %a : tensor<2x2xi32>, tensor<2x2xi32>) outs(%a : tensor<2x2xi32>) -> tensor<2x2xi32>
  // CHECK: ( ( 8, 12 ), ( 18, 26 ) )
  call @show(%square) : (tensor<2x2xi32>) -> ()

  %conv = linalg.conv_2d ins(%image, %a : tensor<3x3xi32>, tensor<2x2xi32>) outs(%ones : tensor<2x2xi32>) -> tensor<2x2xi32>
  // CHECK-NEXT: ( ( 38, 48 ), ( 68, 78 ) )
  call @show(%conv) : (tensor<2x2xi32>) -> ()

  %transposed = linalg.transpose ins(%a : tensor<2x2xi32>) outs(%empty : tensor<2x2xi32>) permutation = [1, 0]
  %difference = linalg.map { arith.subi } ins(%a, %transposed : tensor<2x2xi32>, tensor<2x2xi32>) outs(%empty : tensor<2x2xi32>)
  // CHECK-NEXT: ( ( 0, -1 ), ( 1, 0 ) )
  call @show(%difference) : (tensor<2x2xi32>) -> ()

  %start = arith.constant dense<[10, 20]> : tensor<2xi32>
  %sums = linalg.reduce { arith.addi } ins(%a : tensor<2x2xi32>) outs(%start : tensor<2xi32>) dimensions = [0]
  %spread = linalg.broadcast ins(%sums : tensor<2xi32>) outs(%empty : tensor<2x2xi32>) dimensions = [1]
  // CHECK-NEXT: ( ( 14, 14 ), ( 26, 26 ) )
  call @show(%spread) : (tensor<2x2xi32>) -> ()

  %two:2 = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (2 - i, j * 2)>, affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (j, i)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%image : tensor<3x3xi32>) outs(%empty, %empty : tensor<2x2xi32>, tensor<2x2xi32>) {
  ^bb0(%x: i32, %first: i32, %second: i32):
    %j = linalg.index 1 : index
    %y = arith.index_cast %j : index to i32
    linalg.yield %x, %y : i32, i32
  } -> (tensor<2x2xi32>, tensor<2x2xi32>)
  // CHECK-NEXT: ( ( 7, 9 ), ( 4, 6 ) )
  call @show(%two#0) : (tensor<2x2xi32>) -> ()
  // CHECK-NEXT: ( ( 0, 0 ), ( 1, 1 ) )
  call @show(%two#1) : (tensor<2x2xi32>) -> ()

  %tiles = tensor.empty() : tensor<2x2x2x2xi32>
  %packed = linalg.pack %image padding_value(%one : i32) outer_dims_perm = [1, 0] inner_dims_pos = [1, 0] inner_tiles = [2, 2] into %tiles : tensor<3x3xi32> -> tensor<2x2x2x2xi32>
  %tile = tensor.extract_slice %packed[1, 0, 0, 0] [1, 1, 2, 2] [1, 1, 1, 1] : tensor<2x2x2x2xi32> to tensor<2x2xi32>
  // CHECK-NEXT: ( ( 3, 6 ), ( 1, 1 ) )
  call @show(%tile) : (tensor<2x2xi32>) -> ()
  %unpacked = linalg.unpack %packed inner_dims_pos = [0, 1] inner_tiles = [2, 2] into %image : tensor<2x2x2x2xi32> -> tensor<3x3xi32>
  %corner = tensor.extract_slice %unpacked[1, 1] [2, 2] [1, 1] : tensor<3x3xi32> to tensor<2x2xi32>
  // CHECK-NEXT: ( ( 5, 8 ), ( 6, 9 ) )
  call @show(%corner) : (tensor<2x2xi32>) -> ()

  %logits = arith.constant dense<[[0.0, 1000.0], [1.0, 1000.0]]> : tensor<2x2xf32>
  %softmax = linalg.softmax dimension(0) ins(%logits : tensor<2x2xf32>) outs(%logits : tensor<2x2xf32>) -> tensor<2x2xf32>
  %zero = arith.constant 0.0 : f32
  %v = vector.transfer_read %softmax[%c0, %c0], %zero : tensor<2x2xf32>, vector<2x2xf32>
  // CHECK-NEXT: ( ( 0.268941, 0.5 ), ( 0.731059, 0.5 ) )
  vector.print %v : vector<2x2xf32>

  %buffer = memref.alloca() : memref<2x2xi32>
  bufferization.materialize_in_destination %a in writable %buffer : (tensor<2x2xi32>, memref<2x2xi32>) -> ()
  linalg.mul ins(%buffer, %buffer : memref<2x2xi32>, memref<2x2xi32>) outs(%buffer : memref<2x2xi32>)
  %squares = bufferization.to_tensor %buffer restrict : memref<2x2xi32> to tensor<2x2xi32>
  // CHECK-NEXT: ( ( 1, 4 ), ( 9, 16 ) )
  call @show(%squares) : (tensor<2x2xi32>) -> ()
  return
}
