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
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    %buffer = memref.alloca() : memref<i32>
    memref.store %c0_i32, %buffer[] : memref<i32>
    %element = affine.load %buffer[] : memref<i32>
    %buffer_0 = memref.alloca() : memref<1xi32>
    memref.store %c0_i32, %buffer_0[%c0] : memref<1xi32>
    %condition = arith.cmpi sgt, %element, %element : i32
    scf.if %condition {
      affine.store %c0_i32, %buffer_0[0] : memref<1xi32>
    }
    cf.br ^bb1
  ^bb1:  // pred: ^bb0
    %element_1 = memref.load %buffer_0[%c0] : memref<1xi32>
    vector.print %element_1 : i32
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
