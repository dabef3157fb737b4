// corpus format: 1
// passes: builtin.module(func.func(affine-parallelize))
// status: known
// pass: affine-parallelize
// kind: data-race
// signature: data-race/affine-parallelize/alias
// variant of: parallelize-ignores-views
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %buffer = memref.alloca() : memref<3xi32>
    %subview = memref.subview %buffer[2] [1] [1] : memref<3xi32> to memref<i32, strided<[], offset: 2>>
    affine.for %i = 0 to 3 {
      %element = affine.load %subview[] : memref<i32, strided<[], offset: 2>>
      affine.store %element, %buffer[%i] : memref<3xi32>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-parallelize))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
