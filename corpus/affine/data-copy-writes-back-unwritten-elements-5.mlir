// corpus format: 1
// passes: builtin.module(func.func(affine-data-copy-generate))
// expected: 0
// status: known
// pass: affine-data-copy-generate
// kind: uninitialized-read
// signature: miscompile/affine-data-copy-generate/pass+task+uninitialized-read
// variant of: data-copy-writes-back-unwritten-elements
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func private @f1(%x: i32, %buffer: memref<1x1xi32>, %buffer_0: memref<1x1xi32>) {
    %false = arith.constant false
    affine.store %x, %buffer_0[0, 0] : memref<1x1xi32>
    %token = async.execute {
      cf.assert %false, "the task fails"
      affine.store %x, %buffer[0, 0] : memref<1x1xi32>
      async.yield
    }
    return
  }
  func.func @main() {
    %c0_i32 = arith.constant 0 : i32
    %c0 = arith.constant 0 : index
    %buffer = memref.alloc() : memref<1x1xi32>
    memref.store %c0_i32, %buffer[%c0, %c0] : memref<1x1xi32>
    %buffer_0 = memref.alloca() : memref<1x1xi32>
    call @f1(%c0_i32, %buffer, %buffer_0) : (i32, memref<1x1xi32>, memref<1x1xi32>) -> ()
    %element = memref.load %buffer[%c0, %c0] : memref<1x1xi32>
    vector.print %element : i32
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
