// corpus format: 1
// passes: builtin.module(sccp)
// expected: 2
// status: known
// pass: sccp
// kind: wrong-result
// actual: 1
// signature: miscompile/dataflow/pass+branch+memref.generic_atomic_rmw+vector.insert
// variant of: sccp-misses-change-of-folded-value
// wrong on: 17 19 20 21 22
// found by: fuzzing
module {
  func.func @f0(%buffer: memref<i32>) {
    %c0_i32 = arith.constant 0 : i32
    %c1_i32 = arith.constant 1 : i32
    %c3_i32 = arith.constant 3 : i32
    cf.br ^bb1(%c1_i32 : i32)
  ^bb1(%x: i32):  // 2 preds: ^bb0, ^bb8
    %condition = arith.cmpi slt, %x, %c3_i32 : i32
    cf.cond_br %condition, ^bb2, ^bb9
  ^bb2:  // pred: ^bb1
    cf.br ^bb3(%c1_i32 : i32)
  ^bb3(%x_0: i32):  // 2 preds: ^bb2, ^bb7
    %condition_1 = arith.cmpi slt, %x_0, %c3_i32 : i32
    cf.cond_br %condition_1, ^bb4, ^bb8
  ^bb4:  // pred: ^bb3
    cf.br ^bb5(%c0_i32, %c1_i32 : i32, i32)
  ^bb5(%x_2: i32, %x_3: i32):  // 2 preds: ^bb4, ^bb6
    %condition_4 = arith.cmpi slt, %x_2, %c1_i32 : i32
    cf.cond_br %condition_4, ^bb6, ^bb7
  ^bb6:  // pred: ^bb5
    %0 = ub.poison : vector<1x1xi32>
    %insert = vector.insert %x_0, %0 [0, 0] : i32 into vector<1x1xi32>
    %element = vector.extract %insert[0, 0] : i32 from vector<1x1xi32>
    cf.br ^bb5(%c1_i32, %element : i32, i32)
  ^bb7:  // pred: ^bb5
    %generic_atomic_rmw = memref.generic_atomic_rmw %buffer[] : memref<i32> {
    ^bb0(%x_5: i32):
      memref.atomic_yield %x_3 : i32
    }
    %sum = arith.addi %x_0, %c1_i32 : i32
    cf.br ^bb3(%sum : i32)
  ^bb8:  // pred: ^bb3
    cf.br ^bb1(%c3_i32 : i32)
  ^bb9:  // pred: ^bb1
    return
  }
  func.func @main() {
    %buffer = memref.alloc() : memref<i32>
    call @f0(%buffer) : (memref<i32>) -> ()
    %element = memref.load %buffer[] : memref<i32>
    vector.print %element : i32
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(sccp)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
