// corpus format: 1
// passes: builtin.module(convert-bufferization-to-memref)
// status: known
// pass: convert-bufferization-to-memref
// kind: undefined-behavior
// signature: miscompile/convert-bufferization-to-memref/pass+bufferization.clone+dynamic+layout
// contested: 'bufferization.clone' may alias its operand, so a result type with strides that the operand lacks may be the program's fault
// wrong on: 17 19 20 21 22
// why: A clone becomes a contiguous allocation that is cast to the result type, although that type's static strides need not match once a size is dynamic.
// on main: open
// found by: fuzzing
module {
  func.func private @f0(%buffer: memref<?x2xi32>) -> memref<2x?xi32, strided<[9, 1]>> {
    %clone = bufferization.clone %buffer : memref<?x2xi32> to memref<2x?xi32, strided<[9, 1]>>
    return %clone : memref<2x?xi32, strided<[9, 1]>>
  }
  func.func @main() {
    %buffer = memref.alloc() : memref<2x2xi32>
    %cast = memref.cast %buffer : memref<2x2xi32> to memref<?x2xi32>
    %result = call @f0(%cast) : (memref<?x2xi32>) -> memref<2x?xi32, strided<[9, 1]>>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-bufferization-to-memref)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
