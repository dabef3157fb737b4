// corpus format: 1
// passes: builtin.module(remove-dead-values)
// status: known
// pass: remove-dead-values
// kind: invalid-ir
// signature: invalid-ir/remove-dead-values/null-operand+linalg.generic
// variant of: dead-values-nulls-unreachable-uses
// wrong on: 19 20 21 22
// found by: fuzzing
#map = affine_map<() -> ()>
module {
  func.func @main() {
    %buffer = memref.alloc() : memref<i32>
    %buffer_0 = memref.alloc() : memref<i32>
    linalg.generic {indexing_maps = [#map, #map], iterator_types = []} ins(%buffer : memref<i32>) outs(%buffer_0 : memref<i32>) {
    ^bb0(%in: i32, %out: i32):
      %result = func.call @__mlir_math_ipowi_i64(%in) : (i32) -> i32
      linalg.yield %result : i32
    }
    return
  }
  func.func private @__mlir_math_ipowi_i64(%x: i32) -> i32 {
    %c0_i32 = arith.constant 0 : i32
    return %x : i32
  ^bb1:  // no predecessors
    return %c0_i32 : i32
  ^bb2:  // no predecessors
    return %x : i32
  ^bb3:  // no predecessors
    return %x : i32
  ^bb4:  // no predecessors
    return %x : i32
  ^bb5:  // no predecessors
    return %c0_i32 : i32
  ^bb6:  // no predecessors
    return %c0_i32 : i32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(remove-dead-values)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
