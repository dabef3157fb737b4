// corpus format: 1
// passes: builtin.module(buffer-results-to-out-params{hoist-static-allocs=true})
// expected: 0
// status: known
// pass: buffer-results-to-out-params
// kind: uninitialized-read
// signature: miscompile/buffer-results-to-out-params/pass+hoist-static-allocs+memref.realloc+uninitialized-read
// variant of: out-params-hoisting-drops-clone
// wrong on: 20 21 22
// found by: fuzzing
module {
  func.func private @f0() -> (i32, memref<1xi32>) {
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    %buffer = memref.alloc() : memref<1xi32>
    memref.store %c0_i32, %buffer[%c0] : memref<1xi32>
    %realloc = memref.realloc %buffer : memref<1xi32> to memref<1xi32>
    %element = memref.load %realloc[%c0] : memref<1xi32>
    return %element, %realloc : i32, memref<1xi32>
  }
  func.func @main() {
    %result:2 = call @f0() : () -> (i32, memref<1xi32>)
    vector.print %result#0 : i32
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(buffer-results-to-out-params{hoist-static-allocs=true})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
