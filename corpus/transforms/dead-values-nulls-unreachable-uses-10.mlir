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
  func.func private @f2(%x: i32, %x_0: i32, %buffer: memref<1xf32>) {
    %c0 = arith.constant 0 : index
    %false = arith.constant false
    %result = scf.if %false -> (i32) {
      scf.yield %x : i32
    } else {
      scf.yield %x_0 : i32
    }
    %sitofp = arith.sitofp %result : i32 to f32
    memref.store %sitofp, %buffer[%c0] : memref<1xf32>
    return
  }
  func.func @main() {
    %c0_i32 = arith.constant 0 : i32
    %buffer = memref.alloc() : memref<1xf32>
    call @f2(%c0_i32, %c0_i32, %buffer) : (i32, i32, memref<1xf32>) -> ()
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
