// corpus format: 1
// passes: builtin.module(func.func(affine-simplify-structures),lower-affine)
// status: known
// pass: lower-affine
// kind: compiler-crash
// signature: compiler-crash/lower-affine/mlir::affine::expandAffineMap
// wrong on: 19 20 21 22
// why: AffineApplyExpander returns null for a division by a constant that is not positive. Its visitors for mod, floordiv and ceildiv only assert that their operands are not null, and build ops on them.
// on main: open
// found by: fuzzing
#map = affine_map<(d0)[s0] -> (d0 floordiv s0)>
#map1 = affine_map<(d0)[s0] -> (d0 mod s0)>
module {
  func.func @f0(%x: i32, %buffer: memref<1x1xi32>, %n: index) {
    %c0 = arith.constant 0 : index
    affine.for %i = 0 to %c0 {
      %index = affine.apply #map(%i)[%c0]
      %index_0 = affine.apply #map1(%index)[%n]
      affine.store %x, %buffer[0, %index_0] : memref<1x1xi32>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-simplify-structures),lower-affine)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
