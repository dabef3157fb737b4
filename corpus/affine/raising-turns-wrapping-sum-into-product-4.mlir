// corpus format: 1
// passes: builtin.module(func.func(affine-raise-from-memref))
// status: known
// pass: affine-raise-from-memref
// kind: undefined-behavior
// signature: miscompile/affine-raise-from-memref/pass+task
// variant of: raising-turns-wrapping-sum-into-product
// wrong on: 21 22
// found by: fuzzing
module {
  func.func @main() {
    %c12884901888 = arith.constant 12884901888 : index
    %token, %bodyResults = async.execute -> !async.value<f32> {
      %buffer = memref.alloc() : memref<1xf32>
      %product = arith.muli %c12884901888, %c12884901888 : index
      %element = memref.load %buffer[%product] : memref<1xf32>
      async.yield %element : f32
    }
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
