// corpus format: 1
// passes: builtin.module(func.func(affine-raise-from-memref))
// status: known
// pass: affine-raise-from-memref
// kind: undefined-behavior
// signature: miscompile/affine-raise-from-memref/pass+alias
// variant of: raising-turns-wrapping-sum-into-product
// wrong on: 21 22
// found by: fuzzing
module {
  func.func @main() {
    %c-4294967296 = arith.constant -4294967296 : index
    %false = arith.constant false
    %buffer = memref.alloca() : memref<1x1xindex>
    %select = arith.select %false, %buffer, %buffer : memref<1x1xindex>
    %product = arith.muli %c-4294967296, %c-4294967296 : index
    memref.store %product, %select[%product, %product] : memref<1x1xindex>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-raise-from-memref))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
