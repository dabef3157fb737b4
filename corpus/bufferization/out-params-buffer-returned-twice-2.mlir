// corpus format: 1
// passes: builtin.module(buffer-results-to-out-params{hoist-static-allocs=true modify-public-functions=true})
// status: known
// pass: buffer-results-to-out-params
// kind: compiler-crash
// signature: compiler-crash/buffer-results-to-out-params/updateReturnOps
// variant of: out-params-buffer-returned-twice
// wrong on: 22
// found by: fuzzing
module {
  func.func @f1() -> (memref<1xi32, strided<[?], offset: ?>>, memref<1xi32, strided<[?], offset: ?>>) {
    %buffer = memref.alloca() : memref<20xi32>
    %subview = memref.subview %buffer[18] [1] [1] : memref<20xi32> to memref<1xi32, strided<[1], offset: 18>>
    %clone = bufferization.clone %subview : memref<1xi32, strided<[1], offset: 18>> to memref<1xi32, strided<[?], offset: ?>>
    return %clone, %clone : memref<1xi32, strided<[?], offset: ?>>, memref<1xi32, strided<[?], offset: ?>>
  }
  func.func @main() {
    %result:2 = call @f1() : () -> (memref<1xi32, strided<[?], offset: ?>>, memref<1xi32, strided<[?], offset: ?>>)
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(buffer-results-to-out-params{hoist-static-allocs=true modify-public-functions=true})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
