// RUN: mlir-assay run %s | FileCheck %s --match-full-lines

func.func @show(%t: tensor<?x?xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %rows = tensor.dim %t, %c0 : tensor<?x?xi32>
  %columns = tensor.dim %t, %c1 : tensor<?x?xi32>
  scf.for %i = %c0 to %rows step %c1 {
    scf.for %j = %c0 to %columns step %c1 {
      %x = tensor.extract %t[%i, %j] : tensor<?x?xi32>
      vector.print %x : i32 punctuation <comma>
    }
    vector.print str "|"
  }
  vector.print punctuation <newline>
  return
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %back = arith.constant -1 : index
  %nine = arith.constant 9 : i32
  %t = tensor.generate %c2, %c3 {
  ^bb0(%i: index, %j: index):
    %row = arith.muli %i, %c3 : index
    %position = arith.addi %row, %j : index
    %x = arith.index_cast %position : index to i32
    tensor.yield %x : i32
  } : tensor<?x?xi32>

  // An update leaves the old value to its other readers.
  %updated = tensor.insert %nine into %t[%c1, %c0] : tensor<?x?xi32>
  // CHECK: 0, 1, 2, |9, 4, 5, |
  call @show(%updated) : (tensor<?x?xi32>) -> ()
  // CHECK-NEXT: 0, 1, 2, |3, 4, 5, |
  call @show(%t) : (tensor<?x?xi32>) -> ()

  %reversed = tensor.extract_slice %t[0, 2] [%c2, %c3] [1, %back] : tensor<?x?xi32> to tensor<?x?xi32>
  // CHECK-NEXT: 2, 1, 0, |5, 4, 3, |
  call @show(%reversed) : (tensor<?x?xi32>) -> ()

  %column = tensor.extract_slice %t[0, 1] [2, 1] [1, 1] : tensor<?x?xi32> to tensor<2xi32>
  %inserted = tensor.insert_slice %column into %t[1, 0] [1, 2] [1, 2] : tensor<2xi32> into tensor<?x?xi32>
  // CHECK-NEXT: 0, 1, 2, |1, 4, 4, |
  call @show(%inserted) : (tensor<?x?xi32>) -> ()

  %padded = tensor.pad %t low[0, %c1] high[1, 0] {
  ^bb0(%i: index, %j: index):
    %x = arith.index_cast %j : index to i32
    %y = arith.subi %x, %nine : i32
    tensor.yield %y : i32
  } : tensor<?x?xi32> to tensor<?x?xi32>
  // CHECK-NEXT: -9, 0, 1, 2, |-9, 3, 4, 5, |-9, -8, -7, -6, |
  call @show(%padded) : (tensor<?x?xi32>) -> ()

  %nines = tensor.splat %nine[%c2] : tensor<?x1xi32>
  %none = tensor.empty(%c2) : tensor<?x0xi32>
  %joined = tensor.concat dim(1) %nines, %none, %t : (tensor<?x1xi32>, tensor<?x0xi32>, tensor<?x?xi32>) -> tensor<?x?xi32>
  // CHECK-NEXT: 9, 0, 1, 2, |9, 3, 4, 5, |
  call @show(%joined) : (tensor<?x?xi32>) -> ()

  %flat = tensor.collapse_shape %t [[0, 1]] : tensor<?x?xi32> into tensor<?xi32>
  %tall = tensor.expand_shape %flat [[0, 1]] output_shape [%c3, %c2] : tensor<?xi32> into tensor<?x?xi32>
  // CHECK-NEXT: 0, 1, |2, 3, |4, 5, |
  call @show(%tall) : (tensor<?x?xi32>) -> ()

  %shape = tensor.from_elements %c1, %c2 : tensor<2xindex>
  %row = tensor.reshape %column(%shape) : (tensor<2xi32>, tensor<2xindex>) -> tensor<?x?xi32>
  // CHECK-NEXT: 1, 4, |
  call @show(%row) : (tensor<?x?xi32>) -> ()

  %static = tensor.cast %t : tensor<?x?xi32> to tensor<2x3xi32>
  %picks = arith.constant dense<[[2], [0]]> : tensor<2x1xindex>
  %gathered = tensor.gather %static[%picks] gather_dims([1]) : (tensor<2x3xi32>, tensor<2x1xindex>) -> tensor<2x2xi32>
  %g = tensor.cast %gathered : tensor<2x2xi32> to tensor<?x?xi32>
  // CHECK-NEXT: 2, 5, |0, 3, |
  call @show(%g) : (tensor<?x?xi32>) -> ()

  %places = arith.constant dense<[[0], [1]]> : tensor<2x1xindex>
  %scattered = tensor.scatter %gathered into %static[%places] scatter_dims([1]) unique : (tensor<2x2xi32>, tensor<2x3xi32>, tensor<2x1xindex>) -> tensor<2x3xi32>
  %s = tensor.cast %scattered : tensor<2x3xi32> to tensor<?x?xi32>
  // CHECK-NEXT: 2, 0, 2, |5, 3, 5, |
  call @show(%s) : (tensor<?x?xi32>) -> ()

  // Elements that no iteration inserts keep their value.
  %shared = scf.forall (%j) = (0) to (3) step (2) shared_outs(%out = %t) -> tensor<?x?xi32> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %column into %out[0, %j] [2, 1] [1, 1] : tensor<2xi32> into tensor<?x?xi32>
    }
  }
  // CHECK-NEXT: 1, 1, 1, |4, 4, 4, |
  call @show(%shared) : (tensor<?x?xi32>) -> ()

  %one = arith.constant dense<1.0> : tensor<f32>
  %bits = tensor.bitcast %one : tensor<f32> to tensor<i32>
  %word = tensor.extract %bits[] : tensor<i32>
  // CHECK-NEXT: 1065353216
  vector.print %word : i32
  %unranked = tensor.cast %t : tensor<?x?xi32> to tensor<*xi32>
  %rank = tensor.rank %unranked : tensor<*xi32>
  // CHECK-NEXT: 2
  vector.print %rank : index
  return
}
