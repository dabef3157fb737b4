// corpus format: 1
// passes: builtin.module(func.func(affine-raise-from-memref))
// status: known
// pass: affine-raise-from-memref
// kind: undefined-behavior
// signature: miscompile/affine-raise-from-memref/pass+loop+loop-results
// variant of: raising-turns-wrapping-sum-into-product
// wrong on: 21 22
// found by: fuzzing
module {
  memref.global "private" @input4 : memref<index> = dense<-9223372036854775807>
  func.func @main() {
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %c0_i32 = arith.constant 0 : i32
    %buffer = memref.get_global @input4 : memref<index>
    %element = memref.load %buffer[] : memref<index>
    %sum = arith.addi %element, %element : index
    %buffer_0 = memref.alloca() : memref<3xi32>
    %result = scf.for %i = %c1 to %c2 step %c1 iter_args(%carried = %c0_i32) -> (i32) {
      %element_1 = memref.load %buffer_0[%sum] : memref<3xi32>
      scf.yield %element_1 : i32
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
