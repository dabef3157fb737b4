// corpus format: 1
// passes: builtin.module(func.func(affine-data-copy-generate))
// expected: 1
// status: known
// pass: affine-data-copy-generate
// kind: wrong-result
// actual: 0
// signature: miscompile/affine-data-copy-generate/pass+conditional
// variant of: data-copy-writes-back-unfilled-buffer
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func @recursive6(%buffer: memref<1xi32>) {
    %c1_i32 = arith.constant 1 : i32
    %false = arith.constant false
    affine.store %c1_i32, %buffer[0] : memref<1xi32>
    scf.if %false {
      %element = affine.load %buffer[0] : memref<1xi32>
      func.call @recursive6(%buffer) : (memref<1xi32>) -> ()
    } else {
    }
    return
  }
  func.func @main() {
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    %buffer = memref.alloc() : memref<1xi32>
    memref.store %c0_i32, %buffer[%c0] : memref<1xi32>
    call @recursive6(%buffer) : (memref<1xi32>) -> ()
    %element = memref.load %buffer[%c0] : memref<1xi32>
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
