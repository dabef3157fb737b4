// corpus format: 1
// passes: builtin.module(normalize-memrefs)
// status: known
// pass: normalize-memrefs
// kind: undefined-behavior
// signature: miscompile/normalize-memrefs/pass+access+layout+memref.reinterpret_cast+rank-reducing
// wrong on: 19 20 21 22
// why: A view is replaced by one of a lower rank, while memref.dim still asks for its old dimension.
// on main: open
// found by: fuzzing
module {
  func.func @main() {
    %c1 = arith.constant 1 : index
    %buffer = memref.alloca() : memref<1xi32>
    %reinterpret_cast = memref.reinterpret_cast %buffer to offset: [7], sizes: [1, 1], strides: [1, 1] : memref<1xi32> to memref<1x1xi32, strided<[1, 1], offset: 7>>
    %dim = memref.dim %reinterpret_cast, %c1 : memref<1x1xi32, strided<[1, 1], offset: 7>>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(normalize-memrefs)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
