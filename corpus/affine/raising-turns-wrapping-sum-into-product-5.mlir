// corpus format: 1
// passes: builtin.module(func.func(affine-raise-from-memref))
// status: known
// pass: affine-raise-from-memref
// kind: undefined-behavior
// signature: miscompile/affine-raise-from-memref/pass+conditional
// variant of: raising-turns-wrapping-sum-into-product
// wrong on: 21 22
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %c-4294967296 = arith.constant -4294967296 : index
    %buffer = memref.alloca() : memref<1xi32>
    %product = arith.muli %c-4294967296, %c-4294967296 : index
    %index_switch = scf.index_switch %c0 -> i32 
    default {
      %element = memref.load %buffer[%product] : memref<1xi32>
      scf.yield %element : i32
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
