// corpus format: 1
// passes: builtin.module(canonicalize)
// expected: 7
// status: known
// pass: canonicalize
// kind: leak
// signature: miscompile/canonicalize/SimplifyDeadAlloc
// variant of: dead-realloc-leaks-its-source
// wrong on: 22
// found by: fuzzing
func.func @main() {
  %seven = arith.constant 7 : i16
  %first = memref.alloc() : memref<3xi16>
  affine.store %seven, %first[2] : memref<3xi16>
  %read = affine.load %first[2] : memref<3xi16>
  vector.print %read : i16
  %grown = memref.realloc %first : memref<3xi16> to memref<6xi16>
  memref.dealloc %grown : memref<6xi16>
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
