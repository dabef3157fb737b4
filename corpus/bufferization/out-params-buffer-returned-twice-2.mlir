// corpus format: 1
// passes: builtin.module(buffer-results-to-out-params{hoist-static-allocs=true modify-public-functions=true})
// status: known
// pass: buffer-results-to-out-params
// kind: compiler-crash
// signature: compiler-crash/buffer-results-to-out-params/plain-ops
// variant of: out-params-buffer-returned-twice
// wrong on: 22
// found by: fuzzing
module {
  func.func @f1() -> (memref<1xf32>, memref<1xf32>) {
    %buffer = memref.alloca() : memref<1xf32>
    return %buffer, %buffer : memref<1xf32>, memref<1xf32>
  }
  func.func @main() {
    %result:2 = call @f1() : () -> (memref<1xf32>, memref<1xf32>)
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
