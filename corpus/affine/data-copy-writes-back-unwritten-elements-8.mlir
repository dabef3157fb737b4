// corpus format: 1
// passes: builtin.module(func.func(affine-data-copy-generate))
// expected: 0
// status: known
// pass: affine-data-copy-generate
// kind: uninitialized-read
// signature: miscompile/affine-data-copy-generate/skipped-code
// variant of: data-copy-writes-back-unwritten-elements
// wrong on: 22
// found by: fuzzing
#set = affine_set<()[s0] : (1 >= 0)>
module {
  func.func private @f0(%n: index, %buffer: memref<1x1xf32>) {
    %buffer_0 = memref.alloca() : memref<1xf32>
    %element = affine.load %buffer_0[0] : memref<1xf32>
    affine.if #set()[%n] {
    } else {
      affine.store %element, %buffer[0, 0] : memref<1x1xf32>
    }
    return
  }
  func.func @main() {
    %c0 = arith.constant 0 : index
    %cst = arith.constant 0.000000e+00 : f32
    %buffer = memref.alloc() : memref<1x1xf32>
    memref.store %cst, %buffer[%c0, %c0] : memref<1x1xf32>
    call @f0(%c0, %buffer) : (index, memref<1x1xf32>) -> ()
    %element = memref.load %buffer[%c0, %c0] : memref<1x1xf32>
    vector.print %element : f32
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-data-copy-generate))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
