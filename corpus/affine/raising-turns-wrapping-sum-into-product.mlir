// corpus format: 1
// passes: builtin.module(func.func(affine-raise-from-memref))
// status: known
// pass: affine-raise-from-memref
// kind: undefined-behavior
// signature: miscompile/affine-raise-from-memref/pass
// wrong on: 21 22
// why: A sum that may wrap is raised to an affine product, which lower-affine marks nsw, so the index becomes poison.
// on main: open
// found by: fuzzing
module {
  memref.global "private" @input0 : memref<index> = dense<-9223372036854775808>
  func.func @main() {
    %buffer = memref.get_global @input0 : memref<index>
    %element = memref.load %buffer[] : memref<index>
    %sum = arith.addi %element, %element : index
    %buffer_0 = memref.alloc() : memref<1xi32>
    %element_1 = memref.load %buffer_0[%sum] : memref<1xi32>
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
