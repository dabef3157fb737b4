// corpus format: 1
// passes: builtin.module(buffer-results-to-out-params{hoist-static-allocs=true})
// expected: 0
// status: known
// pass: buffer-results-to-out-params
// kind: uninitialized-read
// signature: miscompile/buffer-results-to-out-params/pass+bufferization.clone+hoist-static-allocs+uninitialized-read
// wrong on: 20 21 22
// why: hoist-static-allocs replaces any op that allocates with the out-parameter, so a returned bufferization.clone loses its copy.
// on main: open
// found by: fuzzing
module {
  func.func private @f0(%buffer: memref<1x1xi32>) -> memref<1x1xi32> {
    %clone = bufferization.clone %buffer : memref<1x1xi32> to memref<1x1xi32>
    return %clone : memref<1x1xi32>
  }
  func.func @main() {
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    %buffer = memref.alloca() : memref<1x1xi32>
    memref.store %c0_i32, %buffer[%c0, %c0] : memref<1x1xi32>
    %result = call @f0(%buffer) : (memref<1x1xi32>) -> memref<1x1xi32>
    %element = memref.load %result[%c0, %c0] : memref<1x1xi32>
    vector.print %element : i32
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
