// corpus format: 1
// passes: builtin.module(buffer-results-to-out-params)
// status: known
// pass: buffer-results-to-out-params
// kind: invalid-ir
// signature: invalid-ir/buffer-results-to-out-params/wrong-type+memref.subview
// variant of: out-params-drops-static-layout
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func private @f0() -> memref<2xi32, strided<[1]>> {
    %buffer = memref.alloc() : memref<2xi32>
    %subview = memref.subview %buffer[0] [2] [1] : memref<2xi32> to memref<2xi32, strided<[1]>>
    return %subview : memref<2xi32, strided<[1]>>
  }
  func.func @main() {
    %result = call @f0() : () -> memref<2xi32, strided<[1]>>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(buffer-results-to-out-params)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
