// corpus format: 1
// passes: builtin.module(remove-dead-values)
// status: known
// pass: remove-dead-values
// kind: compiler-crash
// signature: compiler-crash/remove-dead-values/region
// variant of: dead-values-nulls-unreachable-uses
// wrong on: 22
// found by: fuzzing
module {
  func.func private @f0(%x: i32, %buffer: memref<1x1xi32>) -> index {
    %c1 = arith.constant 1 : index
    %execute_region:2 = scf.execute_region -> (i32, index) {
      scf.yield %x, %c1 : i32, index
    }
    return %execute_region#1 : index
  }
  func.func @main() {
    %c1 = arith.constant 1 : index
    %c0_i32 = arith.constant 0 : i32
    %c0 = arith.constant 0 : index
    %buffer = memref.alloc() : memref<1x1xi32>
    %result = call @f0(%c0_i32, %buffer) : (i32, memref<1x1xi32>) -> index
    %difference = arith.subi %result, %c1 : index
    memref.store %c0_i32, %buffer[%difference, %c0] : memref<1x1xi32>
    return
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
