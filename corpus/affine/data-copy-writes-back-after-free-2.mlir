// corpus format: 1
// passes: builtin.module(func.func(affine-data-copy-generate))
// status: known
// pass: affine-data-copy-generate
// kind: use-after-free
// signature: use-after-free/affine-data-copy-generate/pass+alias
// variant of: data-copy-writes-back-after-free
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %c0_i32 = arith.constant 0 : i32
    %c1 = arith.constant 1 : index
    %false = arith.constant false
    %buffer = memref.alloc() : memref<3xi32>
    %subview = memref.subview %buffer[1] [2] [%c1] : memref<3xi32> to memref<2xi32, strided<[?], offset: 1>>
    affine.store %c0_i32, %subview[0] : memref<2xi32, strided<[?], offset: 1>>
    %result = scf.if %false -> (memref<2xi32, strided<[?], offset: 1>>) {
      affine.store %c0_i32, %buffer[0] : memref<3xi32>
      scf.yield %subview : memref<2xi32, strided<[?], offset: 1>>
    } else {
      scf.yield %subview : memref<2xi32, strided<[?], offset: 1>>
    }
    memref.dealloc %buffer : memref<3xi32>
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
