// corpus format: 1
// passes: builtin.module(buffer-results-to-out-params{hoist-dynamic-allocs=true modify-public-functions=true})
// status: known
// pass: buffer-results-to-out-params
// kind: compiler-crash
// signature: compiler-crash/buffer-results-to-out-params/plain-ops
// intermittent: yes
// variant of: out-params-buffer-returned-twice
// wrong on: 22
// found by: fuzzing
module {
  func.func @f1() -> (memref<?x1xi32>, memref<?x1xi32>) {
    %c0 = arith.constant 0 : index
    %buffer = memref.alloca(%c0) : memref<?x1xi32>
    return %buffer, %buffer : memref<?x1xi32>, memref<?x1xi32>
  }
  func.func @main() {
    %result:2 = call @f1() : () -> (memref<?x1xi32>, memref<?x1xi32>)
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(buffer-results-to-out-params{hoist-dynamic-allocs=true modify-public-functions=true})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
