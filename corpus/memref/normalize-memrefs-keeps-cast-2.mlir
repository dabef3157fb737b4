// corpus format: 1
// passes: builtin.module(normalize-memrefs)
// status: known
// pass: normalize-memrefs
// kind: compiler-crash
// signature: compiler-crash/normalize-memrefs/NormalizeMemRefs::runOnOperation
// variant of: normalize-memrefs-keeps-cast
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func private @f0(%n: index, %buffer: memref<1x1xindex, strided<[1, 4]>>) {
    %cast = memref.cast %buffer : memref<1x1xindex, strided<[1, 4]>> to memref<1x1xindex, strided<[1, 4]>>
    memref.store %n, %cast[%n, %n] : memref<1x1xindex, strided<[1, 4]>>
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
