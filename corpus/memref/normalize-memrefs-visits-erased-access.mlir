// corpus format: 1
// passes: builtin.module(normalize-memrefs)
// status: known
// pass: normalize-memrefs
// kind: compiler-crash
// signature: compiler-crash/normalize-memrefs/NormalizeMemRefs::runOnOperation
// wrong on: 16 17 19 20 21 22
// why: normalizeFuncOpMemRefs replaces the users of a result during a walk. If the next op is an affine access of that result, it is erased while the walk already holds it.
// on main: open
// found by: fuzzing
module {
  func.func @main() {
    %c0_i32 = arith.constant 0 : i32
    %buffer = memref.alloc() : memref<2x2xi32>
    %reinterpret_cast = memref.reinterpret_cast %buffer to offset: [2], sizes: [1, 2], strides: [2, 1] : memref<2x2xi32> to memref<1x2xi32, strided<[2, 1], offset: 2>>
    %cast = memref.cast %reinterpret_cast : memref<1x2xi32, strided<[2, 1], offset: 2>> to memref<1x2xi32, strided<[2, 1], offset: 2>>
    affine.store %c0_i32, %cast[0, 0] : memref<1x2xi32, strided<[2, 1], offset: 2>>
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
